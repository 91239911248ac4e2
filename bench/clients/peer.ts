import { range } from '#shared/lists.ts';
import type { Recording } from '../replayed-game.ts';
import { Line, post } from './line.ts';
import { type Dialect, inTurn, type Opener, Replay } from './replay.ts';

/** Socket.IO's packets, in the game's namespace. */
const [OPENED, PING, PONG, CONNECT, EVENT] = ['0', '2', '3', '40/virus,', '42/virus,'];

function startsWith(frame: Buffer, text: string): boolean {
  return frame.toString('latin1', 0, text.length) === text;
}

function event(...parts: unknown[]): string {
  return EVENT + JSON.stringify(parts);
}

async function connect(address: string, match: string, seat: number, credentials: string) {
  const line = new Line(`ws://${address}/socket.io/?EIO=4&transport=websocket`);
  await line.next((frame) => startsWith(frame, OPENED));
  line.send(CONNECT);
  await line.next((frame) => startsWith(frame, CONNECT));
  line.send(event('sync', match, `${seat}`, credentials));
  await line.next((frame) => startsWith(frame, `${EVENT}["matchData"`));
  return line;
}

function dialectOf(match: string, credentials: string[]): Dialect {
  const patch = `${EVENT}["patch","${match}",`;
  return {
    frameOf({ seat, request }, position) {
      const playerID = `${seat}`;
      const payload = { type: 'play', args: [request], playerID, credentials: credentials[seat] };
      return event('update', { type: 'MAKE_MOVE', payload }, position, match, playerID);
    },
    awaitedFor: () => credentials.length,
    counts(frame, position, line) {
      if (startsWith(frame, PING)) line.send(PONG);
      if (!startsWith(frame, patch)) return false;
      // A move that is refused gets a patch too, but leaves the number of the state as it was.
      if (startsWith(frame, `${patch}${position},${position + 1},`)) return true;
      throw new Error(`The peer refused step ${position}`);
    },
  };
}

export function peerTables(address: string, recordings: Recording[]): Opener {
  const nextRecording = inTurn(recordings);
  return async () => {
    const recording = nextRecording();
    const { matchID } = await post<{ matchID: string }>(address, '/games/virus/create', {
      numPlayers: recording.seats,
      setupData: { ...recording, steps: undefined },
    });
    const [lines, credentials]: [Line[], string[]] = [[], []];
    for (const seat of range(recording.seats)) {
      const { playerCredentials } = await post<{ playerCredentials: string }>(
        address,
        `/games/virus/${matchID}/join`,
        { playerID: `${seat}`, playerName: `Player ${seat}` },
      );
      credentials.push(playerCredentials);
      lines.push(await connect(address, matchID, seat, playerCredentials));
    }
    return new Replay(matchID, recording, lines, dialectOf(matchID, credentials));
  };
}
