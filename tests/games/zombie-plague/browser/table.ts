import { expect } from 'vitest';
import { BUILT_CLIENT, type Device, Visitor } from '#tests/support/browser.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';
import { standingAs } from '../support/served.ts';

export const LAPTOP: Device = { width: 1280, height: 800 };
export const SIDEWAYS: Device = { width: 844, height: 390, touch: true };

/** A table that stands as this test game does. Its dice are taken from the list, while it lasts. */
export async function tableAt(played, dice: number[] = [], name?: string) {
  const games = [standingAs(played, dice)];
  const wall = new ManualClock();
  const server = await startTestServer({ wall, games, clientDirectory: BUILT_CLIENT });
  const table = await server.createTable({
    game: 'zombie-plague',
    options: played.options,
    ...(name && { name }),
  });
  const tokens = [table.token];
  for (const mate of ['Grace', 'Alan', 'Edsger', 'Barbara', 'Donald'].slice(0, played.seats - 1))
    tokens.push(await server.sit(table.id, name ?? mate));
  const connect = (seat: number) => server.connect(table.id, tokens[seat]);
  const seats = await Promise.all(tokens.map((_, seat) => connect(seat)));
  expect(await seats[0].ask('start')).toEqual({ ok: true });
  const watcher = await server.connect(table.id);
  return {
    /** Each is played through the SDK, until a browser sits down in it. */
    seats,
    wall,
    address: `${server.url}/t/${table.watchId}`,
    sit: (seat: number, device = LAPTOP) =>
      Visitor.seated(server.url, table.id, tokens[seat], device),
    /** Waits until the public board has all of this. */
    shows: (wanted) =>
      expect.poll(() => watcher.board, { timeout: 30_000, interval: 20 }).toMatchObject(wanted),
    board: () => watcher.board,
  };
}

/** The first tap shows the plan under this title, and the second carries it out. */
export async function tapTwice(player: Visitor, target: string | RegExp, title = target) {
  await player.tapMap(target);
  await player.page.getByRole('heading', { name: title }).waitFor();
  await player.tapMap(target);
}
