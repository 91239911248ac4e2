import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { SeatSummary, TableView } from '#shared/table/state.ts';
import type { Connection } from '../connection.ts';
import { Button } from '../controls.tsx';
import type { GameClient } from '../game-client.ts';
import { addressOf } from '../router.ts';
import { announce } from '../toasts.tsx';
import { Notice } from './notice.tsx';

function InvitationLink({ id }: { id: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const link = addressOf(`t/${id}`);
  const copy = async (): Promise<void> => {
    field.current?.select();
    // The clipboard API exists only on secure origins, and a LAN address is not one.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    announce(copied || document.execCommand('copy') ? 'Link copied.' : 'Copy the selected link.');
  };
  const local = ['127.0.0.1', 'localhost', '[::1]'].includes(location.hostname);
  return (
    <>
      <div class="row bottom">
        <label class="field grow">
          Send this link to your friends
          <input ref={field} readOnly value={link} />
        </label>
        <Button onClick={copy}>Copy</Button>
      </div>
      {local && (
        <small class="muted">
          This address works only on this computer. For others, start the server with{' '}
          <code>--host 0.0.0.0</code> and open the address that it prints.
        </small>
      )}
    </>
  );
}

function roleOf(seat: SeatSummary, isHost: boolean, isMine: boolean): string {
  const away = !seat.bot && !seat.connected;
  const roles = [isMine && 'you', isHost && 'host', seat.bot && 'bot', away && 'away'];
  return roles.filter(Boolean).join(' · ');
}

interface LobbyProps {
  connection: Connection;
  table: TableView;
  game: GameClient;
}

export function Lobby({ connection, table, game }: LobbyProps): JSX.Element {
  const hosting = connection.isHost.value;
  const mine = connection.seat.value?.seat;
  const full = table.seats.length >= table.seatLimit;
  const setOptions = (options: unknown): void => {
    connection.request({ type: 'setOptions', options });
  };
  return (
    <Notice title="Gather your team">
      {mine !== undefined && <InvitationLink id={connection.tableId} />}
      <h2>
        Seats {table.seats.length}/{table.seatLimit}
      </h2>
      <ul class="seats">
        {table.seats.map((seat, index) => (
          <li key={seat.name} class="row">
            <game.SeatBadge seat={index} />
            <bdi>{seat.name}</bdi>
            <span class="muted grow">{roleOf(seat, index === table.host, index === mine)}</span>
            {hosting && seat.bot && !seat.standIn && (
              <Button onClick={() => connection.request({ type: 'removeBot', seat: index })}>
                Remove
              </Button>
            )}
          </li>
        ))}
      </ul>
      {hosting && !full && (
        <Button onClick={() => connection.request({ type: 'addBot' })}>Add a bot</Button>
      )}
      <game.OptionsForm
        options={JSON.parse(table.options)}
        seats={table.seats.length}
        onChange={hosting ? setOptions : undefined}
      />
      {hosting ? (
        <Button class="primary" onClick={() => connection.request({ type: 'start' })}>
          Start the game
        </Button>
      ) : (
        <p>
          Waiting for <bdi>{table.seats[table.host]?.name}</bdi> to start the game.
        </p>
      )}
    </Notice>
  );
}
