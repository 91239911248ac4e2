import type { JSX } from 'preact';
import { words } from '#client/wording/shell.ts';
import { showCode } from '#shared/table/codes.ts';
import type { TableView } from '#shared/table/state.ts';
import { AvatarBadge, useCover } from '../catalogue.tsx';
import { ChatPanel } from '../chat/chat-panel.tsx';
import { Button } from '../controls.tsx';
import type { Feed } from '../feed.ts';
import type { GameClient } from '../game-client.ts';
import { addressOf } from '../router.ts';
import { LinkField, QrCode } from '../sharing.tsx';
import { AccessForm, WatchLinks } from '../table/access.tsx';
import { SeatActions } from '../table/my-seat.tsx';
import { SeatList } from '../table/seat-list.tsx';
import { Starting } from './starting.tsx';

interface Props {
  feed: Feed;
  table: TableView;
}

function Invite({ id }: { id: string }): JSX.Element {
  const link = addressOf(`t/${id}`);
  const local = ['127.0.0.1', 'localhost', '[::1]'].includes(location.hostname);
  return (
    <section class="panel stack invite">
      <h2>{words.lobby.invite}</h2>
      <div class="row">
        <p class="lines grow">
          <span class="muted">{words.lobby.howToJoin}</span>
          <b class="code">{showCode(id)}</b>
        </p>
        <QrCode link={link} />
      </div>
      <LinkField label={words.lobby.inviteLink} link={link} />
      {local && (
        <small>
          {words.lobby.localOnly((text) => (
            <code>{text}</code>
          ))}
        </small>
      )}
    </section>
  );
}

function AvatarPicker({ feed, table }: Props): JSX.Element {
  const mine = feed.mySeat.value;
  return (
    <div class="row even">
      {useCover(table.game)
        .avatars.slice(0, table.seatLimit)
        .map(({ name }, avatar) => {
          const other = table.seats.find(
            (seat) => seat.avatar === avatar && seat !== mine && !seat.bot,
          );
          return (
            <Button
              key={name}
              class="tall"
              pressed={avatar === mine?.avatar}
              whyNot={other && words.lobby.pickedBy(other.name)}
              onClick={() => feed.request({ type: 'pickAvatar', avatar })}
            >
              <AvatarBadge game={table.game} avatar={avatar} />
              {name}
            </Button>
          );
        })}
    </div>
  );
}

export function Lobby({ feed, table, game }: Props & { game: GameClient }): JSX.Element {
  const [hosting, seated] = [feed.isHost.value, feed.mySeat.value !== undefined];
  const setOptions = (options: object): void => {
    feed.request({ type: 'setOptions', options });
  };
  return (
    <main class="lobby">
      <header class="row">
        <h1 class="grow">{table.startsWhenReady ? words.lobby.rematchTitle : words.lobby.title}</h1>
        {feed.stance !== 'broadcast' && <a href={addressOf('')}>{words.common.frontPage}</a>}
      </header>
      <div class="stack">
        {seated && <Invite id={feed.tableId} />}
        {feed.chat && <ChatPanel feed={feed} chat={feed.chat} />}
      </div>
      <div class="stack">
        <section class="panel stack team-sheet">
          <h2>{words.lobby.seats(table.seats.length, table.seatLimit)}</h2>
          <SeatList feed={feed} table={table} />
          {hosting && table.seats.length < table.seatLimit && (
            <Button onClick={() => feed.request({ type: 'addBot' })}>{words.lobby.addBot}</Button>
          )}
          {seated && <h2>{words.lobby.yourHero}</h2>}
          {seated && <AvatarPicker feed={feed} table={table} />}
        </section>
        <Starting feed={feed} table={table} game={game} />
        {seated && (
          <section class="panel stack">
            <SeatActions feed={feed} table={table} />
          </section>
        )}
      </div>
      <div class="stack">
        <section class="panel stack options">
          <game.OptionsForm
            options={JSON.parse(table.options)}
            seats={table.seats.length}
            onChange={hosting ? setOptions : undefined}
          />
        </section>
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
