import type { JSX } from 'preact';
import { words } from '#client/wording/shell.ts';
import { objectionToStart, placesAt } from '#shared/table/places.ts';
import { startingAvatars, startingSides } from '#shared/table/sides.ts';
import type { TableView } from '#shared/table/state.ts';
import { useCover } from '../catalogue.tsx';
import { Button } from '../controls.tsx';
import type { Feed } from '../feed.ts';
import type { GameClient } from '../game-client.ts';
import { refusalText } from '../refusals.ts';
import { goTo } from '../router.ts';
import { invitationTo } from '../seats.ts';

interface Props {
  feed: Feed;
  table: TableView;
}

function StartButton({ feed, table, game }: Props & { game: GameClient }): JSX.Element {
  const unready = table.seats.filter((seat) => !seat.ready && seat !== feed.mySeat.value);
  const refusal = game.judgeStart?.(JSON.parse(table.options), table.seats.length);
  const objection = objectionToStart(
    { ...table, opponents: table.opponentsAtStart },
    table.seats.length,
  );
  const whyNot = refusal ? refusalText(refusal) : objection && words.refusals[objection];
  const waiting = words.lobby.notReady(unready.map(({ name }) => name));
  return (
    <>
      <Button class="primary" whyNot={whyNot} onClick={() => feed.request({ type: 'start' })}>
        {words.lobby.start}
      </Button>
      <small class={whyNot ? 'costly-text' : ''}>
        {whyNot ?? (unready.length > 0 ? waiting : words.lobby.allReady)}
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
          {words.lobby.ready}
        </Button>
      )}
      {!table.startsWhenReady && (
        <small>{words.lobby.waitingFor(table.seats[table.host]?.name ?? '')}</small>
      )}
    </>
  );
}

/** For a spectator who came with the invitation. */
function SeatOffer({ table }: { table: TableView }): JSX.Element | null {
  const id = invitationTo(table.watchId);
  if (!id) return null;
  const locked = table.access.locked ? words.refusals.locked : undefined;
  const whyNot = table.seats.length >= placesAt(table) ? words.refusals.full : locked;
  return (
    <Button class="primary" whyNot={whyNot} onClick={() => goTo(`t/${id}`)}>
      {words.common.takeASeat}
    </Button>
  );
}

/** Whether a start now would put this player on the opposing side, which they have not picked. */
function isDrafted({ feed, table }: Props): boolean {
  const [mine, sides] = [feed.mySeat.value, startingSides(table)];
  if (!mine || objectionToStart(sides, table.seats.length)) return false;
  return startingAvatars(sides, table.seats)[table.seats.indexOf(mine)] !== mine.avatar;
}

/** The one thing that the host, a player or a spectator can do toward the start. */
export function Starting({ feed, table, game }: Props & { game: GameClient }): JSX.Element {
  const { unopposed, sides } = useCover(table.game).words;
  return (
    <section class="panel stack starting">
      {feed.isHost.value && table.opponentsAtStart < table.opponents && <p>{unopposed}</p>}
      {isDrafted({ feed, table }) && <p>{words.sides.drafted(sides.opponents)}</p>}
      {feed.stance === 'watching' && <SeatOffer table={table} />}
      {feed.isHost.value ? (
        <StartButton feed={feed} table={table} game={game} />
      ) : (
        <ReadyButton feed={feed} table={table} />
      )}
      {table.startsWhenReady && <small>{words.lobby.startsByItself}</small>}
    </section>
  );
}
