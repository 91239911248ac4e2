import type { JSX } from 'preact';
import type { Feed } from '#client/kit/feed.ts';
import type { TableView } from '#shared/table/state.ts';
import { useManifest } from '../catalogue.tsx';
import { ChatPanel } from '../chat/chat-panel.tsx';
import type { GameClient } from '../game-client.ts';
import { TableGroup } from '../groups/table-group.tsx';
import { dealWords } from '../home/deal-words.ts';
import { StorageWarning } from '../player/storage-warning.tsx';
import { addressOf } from '../router.ts';
import { AccessForm, WatchLinks } from '../table/access.tsx';
import { NotifyOffer } from '../table/awaited.tsx';
import { SeatActions } from '../table/my-seat.tsx';
import { OtherGames } from '../table/next-game.tsx';
import { PaceChoice } from '../table/pace.tsx';
import { Heading } from './heading.tsx';
import { CodeToScan, LinkField } from './sharing.tsx';
import { Starting } from './starting.tsx';
import { TeamSheet } from './team-sheet.tsx';
import { lobbyWords } from './words.ts';

interface Props {
  feed: Feed;
  table: TableView;
}

function Invite({ feed }: { feed: Feed }): JSX.Element {
  const id = feed.seat.value?.invitation ?? feed.tableId;
  const link = addressOf(`t/${id}`);
  const local = ['127.0.0.1', 'localhost', '[::1]'].includes(location.hostname);
  return (
    <section class="panel stack invite">
      <h2>{lobbyWords.invite}</h2>
      <CodeToScan how={lobbyWords.howToJoin} code={id} link={link} />
      <LinkField label={lobbyWords.inviteLink} link={link} />
      {local && (
        <small>
          {lobbyWords.localOnly((text) => (
            <code>{text}</code>
          ))}
        </small>
      )}
      <TableGroup feed={feed} />
    </section>
  );
}

/** A known deal's options are shown as a guest sees them, and take no press. */
function Options({ feed, table, game }: Props & { game: GameClient }): JSX.Element {
  const { deal } = table;
  const manifest = useManifest(table.game);
  const setOptions = (options: object): void => {
    feed.request({ type: 'setOptions', options });
  };
  return (
    <section class="panel stack options">
      {deal && (
        <p class="lines">
          <strong class="act-text">{dealWords.name(deal, manifest.words)}</strong>
          {dealWords.terms(deal)}
          <span class="costly-text">{dealWords.locked}</span>
        </p>
      )}
      {feed.viewMode === 'broadcast' ? (
        <p>{manifest.describe(JSON.parse(table.options))}</p>
      ) : (
        <fieldset class="stack" disabled={deal !== undefined}>
          <game.OptionsForm
            options={JSON.parse(table.options)}
            seats={deal?.seats ?? table.seats.length}
            onChange={feed.isHost.value && !deal ? setOptions : undefined}
          />
        </fieldset>
      )}
      {feed.isHost.value && <OtherGames feed={feed} table={table} />}
    </section>
  );
}

export function Lobby({ feed, table, game }: Props & { game: GameClient }): JSX.Element {
  const seated = feed.mySeat.value !== undefined;
  return (
    <main class="lobby">
      <Heading feed={feed} table={table} />
      <div class="stack">
        {seated && <StorageWarning />}
        {seated && <Invite feed={feed} />}
        {feed.chat && <ChatPanel feed={feed} chat={feed.chat} />}
      </div>
      <div class="stack">
        <TeamSheet feed={feed} table={table} />
        <Starting feed={feed} table={table} game={game} />
        {seated && table.untimed && (
          <section class="panel stack pace">
            <PaceChoice feed={feed} table={table} />
            <NotifyOffer feed={feed} />
          </section>
        )}
        {seated && (
          <section class="panel stack">
            <SeatActions feed={feed} table={table} />
          </section>
        )}
      </div>
      <div class="stack">
        <Options feed={feed} table={table} game={game} />
        {seated && (
          <section class="panel stack access">
            <AccessForm feed={feed} table={table} />
            <WatchLinks table={table} />
          </section>
        )}
      </div>
    </main>
  );
}
