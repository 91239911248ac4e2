import { Protocol } from '@colyseus/core';
import { range, required } from '#shared/lists.ts';
import type { Recording } from '../replayed-game.ts';
import {
  commandFrame,
  drain,
  isAcceptance,
  isMessage,
  join,
  requestFrame,
  type SeatReservation,
} from './colyseus.ts';
import { type Line, post } from './line.ts';
import { type Dialect, inTurn, type Opener, Replay } from './replay.ts';

const dialect: Dialect = {
  frameOf: commandFrame,
  awaitedFor: ({ news }) => news + 1,
  counts: (frame) =>
    frame[0] === Protocol.ROOM_STATE_PATCH || isMessage(frame, 'facts') || isAcceptance(frame),
};

/** With no token, as a spectator. It resolves once the whole state has come. */
export async function connect(address: string, id: string, token?: string): Promise<Line> {
  const seat = await post<SeatReservation>(address, `/api/tables/${id}/connections`, { token });
  const line = await join(address, seat);
  await drain(line);
  return line;
}

export function ourTables(address: string, recordings: Recording[]): Opener {
  const nextRecording = inTurn(recordings);
  return async () => {
    const recording = nextRecording();
    const { id, token } = await post<{ id: string; token: string }>(address, '/api/tables', {
      game: recording.game,
      name: 'Player 0',
      options: recording.options,
    });
    const lines = [await connect(address, id, token)];
    for (const seat of range(recording.seats).slice(1)) {
      const name = `Player ${seat}`;
      const guest = await post<{ token: string }>(address, `/api/tables/${id}/seats`, { name });
      lines.push(await connect(address, id, guest.token));
    }
    const host = required(lines[0], 'host');
    host.send(requestFrame('table', { type: 'start' }));
    isAcceptance(await host.next((frame) => frame[0] === Protocol.ROOM_RESPONSE));
    await Promise.all(lines.map(drain));
    return new Replay(id, recording, lines, dialect);
  };
}
