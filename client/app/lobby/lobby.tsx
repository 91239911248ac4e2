import type { JSX } from 'preact';
import { words } from '#client/wording/shell.ts';
import { showCode } from '#shared/table/codes.ts';
import type { TableView } from '#shared/table/state.ts';
import { AvatarBadge, useCover } from '../catalogue.tsx';
import { ChatPanel } from '../chat/chat-panel.tsx';
import { Button } from '../controls.tsx';
import type { Feed } from '../feed.ts';
import type { GameClient } from '../game-client.ts';
import { refusalText } from '../refusals.ts';
import { addressOf } from '../router.ts';
import { LinkField, QrCode } from '../sharing.tsx';
import { AccessForm, WatchLinks } from '../table/access.tsx';
import { SeatActions } from '../table/my-seat.tsx';
import { SeatList } from '../table/seat-list.tsx';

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

function StartButton({ feed, table, game }: Props & { game: GameClient }): JSX.Element {
  const unready = table.seats.filter((seat) => !seat.ready && seat !== feed.mySeat.value);
  const refusal = game.judgeStart(JSON.parse(table.options), table.seats.length);
  const whyNot = refusal && refusalText(refusal);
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
      <small>{words.lobby.waitingFor(table.seats[table.host]?.name ?? '')}</small>
    </>
  );
}

export function Lobby({ feed, table, game }: Props & { game: GameClient }): JSX.Element {
  const [hosting, seated] = [feed.isHost.value, feed.mySeat.value !== undefined];
  const setOptions = (options: unknown): void => {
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
        <section class="panel stack starting">
          {hosting ? (
            <StartButton feed={feed} table={table} game={game} />
          ) : (
            <ReadyButton feed={feed} table={table} />
          )}
          {table.startsWhenReady && <small>{words.lobby.startsByItself}</small>}
        </section>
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
