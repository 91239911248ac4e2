import { range } from '#shared/lists.ts';
import type { Recording } from '../replayed-game.ts';
import {
  commandFrame,
  drain,
  isAcceptance,
  isMessage,
  join,
  type SeatReservation,
} from './colyseus.ts';
import { post } from './line.ts';
import { type Dialect, inTurn, type Opener, Replay } from './replay.ts';

const SEATS = 4;

const dialect: Dialect = {
  frameOf: commandFrame,
  awaitedFor: () => SEATS,
  counts: (frame) => isMessage(frame, 'echo') || isAcceptance(frame),
};

export function bareTables(address: string, recordings: Recording[]): Opener {
  const nextRecording = inTurn(recordings);
  return async () => {
    const first = await post<SeatReservation>(address, '/matchmake/create/echo', {});
    const others = range(SEATS - 1).map(() =>
      post<SeatReservation>(address, `/matchmake/joinById/${first.roomId}`, {}),
    );
    const seats = [first, ...(await Promise.all(others))];
    const lines = await Promise.all(seats.map((seat) => join(address, seat)));
    await Promise.all(lines.map(drain));
    return new Replay(first.roomId, nextRecording(), lines, dialect);
  };
}
