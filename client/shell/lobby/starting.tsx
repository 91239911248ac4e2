import type { JSX } from 'preact';
import { refusalText } from '#client/kit/commands/refusals.ts';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Feed } from '#client/kit/feed.ts';
import { startingAvatars, startingSides } from '#shared/table/sides.ts';
import { placesAt, whyTableCannotStart } from '#shared/table/start-legality.ts';
import type { TableView } from '#shared/table/state.ts';
import { useManifest } from '../catalogue.tsx';
import { refusalWords } from '../connection/refusal-words.ts';
import type { GameClient } from '../game-client.ts';
import { invitationTo } from '../player/seats.ts';
import { goTo } from '../router.ts';
import { commonWords } from '../words.ts';
import { lobbyWords, sideWords } from './words.ts';

interface Props {
  feed: Feed;
  table: TableView;
}

function StartButton({ feed, table, game }: Props & { game: GameClient }): JSX.Element {
  const unready = table.seats.filter((seat) => !seat.ready && seat !== feed.mySeat.value);
  const refusal = game.whyCannotStart?.(JSON.parse(table.options), table.seats.length);
  const objection = whyTableCannotStart(
    { ...table, opponents: table.opponentsAtStart },
    table.seats.length,
  );
  const whyNot = refusal ? refusalText(refusal) : objection && refusalWords[objection];
  const waiting = lobbyWords.notReady(unready.map(({ name }) => name));
  return (
    <>
      <Button class="primary" whyNot={whyNot} onClick={() => feed.request({ type: 'start' })}>
        {lobbyWords.start}
      </Button>
      <small class={whyNot ? 'costly-text' : ''}>
        {whyNot ?? (unready.length > 0 ? waiting : lobbyWords.allReady)}
      </small>
    </>
  );
}

function ReadyButton({ feed, table }: Props): JSX.Element {
  const ready = feed.mySeat.value?.ready;
  return (
    <>
      {ready !== undefined && (
        <Button
          class={ready ? '' : 'primary'}
          pressed={ready}
          onClick={() => feed.request({ type: 'ready', ready: !ready })}
        >
          {lobbyWords.ready}
        </Button>
      )}
      {!table.startsWhenReady && (
        <small>{lobbyWords.waitingFor(table.seats[table.host]?.name ?? '')}</small>
      )}
    </>
  );
}

/** For a spectator who came with the invitation. */
function SeatOffer({ table }: { table: TableView }): JSX.Element | null {
  const id = invitationTo(table.watchId);
  if (!id) return null;
  const locked = table.access.locked ? refusalWords.locked : undefined;
  const whyNot = table.seats.length >= placesAt(table) ? refusalWords.full : locked;
  return (
    <Button class="primary" whyNot={whyNot} onClick={() => goTo(`t/${id}`)}>
      {commonWords.takeASeat}
    </Button>
  );
}

/** Whether a start now would put this player on the opposing side, which they have not picked. */
function isDrafted({ feed, table }: Props): boolean {
  const [mine, sides] = [feed.mySeat.value, startingSides(table)];
  if (!mine || whyTableCannotStart(sides, table.seats.length)) return false;
  return startingAvatars(sides, table.seats)[table.seats.indexOf(mine)] !== mine.avatar;
}

/** The one thing that the host, a player or a spectator can do toward the start. */
export function Starting({ feed, table, game }: Props & { game: GameClient }): JSX.Element {
  const { unopposed, sides } = useManifest(table.game).words;
  return (
    <section class="panel stack starting">
      {feed.isHost.value && table.opponentsAtStart < table.opponents && <p>{unopposed}</p>}
      {isDrafted({ feed, table }) && <p>{sideWords.drafted(sides.opponents)}</p>}
      {feed.viewMode === 'watching' && <SeatOffer table={table} />}
      {feed.isHost.value ? (
        <StartButton feed={feed} table={table} game={game} />
      ) : (
        <ReadyButton feed={feed} table={table} />
      )}
      {table.startsWhenReady && <small>{lobbyWords.startsByItself}</small>}
    </section>
  );
}
