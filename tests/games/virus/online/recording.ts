import { served } from '../support/served.ts';

/** A frame as text of the same length, with the names that are drawn at random blanked. */
function comparable(frame: Buffer, names: string[]): string {
  const blank = (text, name) => text.replaceAll(name, '#'.repeat(name.length));
  return names.reduce(blank, frame.toString('latin1'));
}

/**
 * Serves a position and plays a script on it. It gives every byte that each seat and the spectators
 * were sent, frame by frame, over all their connections.
 */
export async function record(game, script, changes = {}) {
  const table = await served(game, changes);
  const { server, watchId, players, settle } = table;
  const seats = players.map((player) => [player]);
  const spectators = [table.spectator];

  /** Everyone reloads, and one more spectator comes. */
  const rejoinAll = async () => {
    for (const [seat, connections] of seats.entries()) {
      connections.push(await table.rejoin(seat));
      await connections.at(-2).closed;
    }
    spectators.push(await server.connect(watchId));
    await settle();
  };
  await script({ ...table, rejoinAll });
  await settle();
  for (const spectator of spectators) await spectator.clock();

  const framesOf = (connections) =>
    connections.flatMap(({ frames, room }) => {
      const names = [watchId, room.reconnectionToken.split(':')[1]];
      return frames.map((frame) => comparable(frame, names));
    });
  const { board } = table.spectator;
  const recording = { seats: seats.map(framesOf), spectators: framesOf(spectators), board };
  await server.close();
  return recording;
}
