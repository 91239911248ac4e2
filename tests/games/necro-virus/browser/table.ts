import { expect } from 'vitest';
import { BUILT_CLIENT, PHONE, Visitor } from '#tests/support/browser.ts';
import { startTestServer } from '#tests/support/server.ts';
import { withDice } from '../support/game.ts';

/** A table that stands as this test game does. Its dice are taken from the list, while it lasts. */
export async function tableAt({ state, options }, dice: number[] = [], name?: string) {
  const game = { ...withDice(() => dice.shift()), start: () => structuredClone(state) };
  const server = await startTestServer({ games: [game], clientDirectory: BUILT_CLIENT });
  const table = await server.createTable({ game: game.id, options, ...(name && { name }) });
  const tokens = [table.token];
  for (const mate of ['Grace', 'Alan', 'Edsger'].slice(0, state.board.players.length - 1))
    tokens.push(await server.sit(table.id, name ?? mate));
  expect(await (await server.connect(table.id, table.token)).ask('start')).toEqual({ ok: true });
  const watcher = await server.connect(table.id);
  return {
    address: `${server.url}/t/${table.watchId}`,
    sit: (seat: number, device = PHONE) =>
      Visitor.seated(server.url, table.id, tokens[seat], device),
    /** Waits until the public board has all of this. */
    shows: (wanted) =>
      expect.poll(() => watcher.board, { timeout: 30_000, interval: 20 }).toMatchObject(wanted),
    board: () => watcher.board,
  };
}
