import { expect } from 'vitest';
import { afterTheVirus } from '#server/games/after-the-virus/game.ts';
import { BUILT_CLIENT, PHONE, Visitor } from '#tests/support/browser.ts';
import { startTestServer } from '#tests/support/server.ts';

/** The first table of this server starts as the test game stands, and any other as usual. */
export async function tableAt({ state, options }, name?: string) {
  const states = [state];
  const start = (...terms) => structuredClone(states.pop()) ?? afterTheVirus.start(...terms);
  const server = await startTestServer({
    games: [{ ...afterTheVirus, start }],
    clientDirectory: BUILT_CLIENT,
  });
  const table = await server.createTable({
    game: afterTheVirus.id,
    options,
    ...(name && { name }),
  });
  const tokens = [table.token];
  for (const mate of ['Grace', 'Alan'].slice(0, state.vault.length - 1))
    tokens.push(await server.sit(table.id, name ?? mate));
  const seats = await Promise.all(tokens.map((token) => server.connect(table.id, token)));
  expect(await seats[0].ask('start')).toEqual({ ok: true });
  const watcher = await server.connect(table.id);
  return {
    seats,
    address: `${server.url}/t/${table.watchId}`,
    sit: (seat: number, device = PHONE) =>
      Visitor.seated(server.url, table.id, tokens[seat], device),
    /** Waits until this seat's player has all of this. */
    shows: (wanted, seat = 0) =>
      expect
        .poll(() => watcher.board.players[seat], { timeout: 30_000, interval: 20 })
        .toMatchObject(wanted),
    board: () => watcher.board,
  };
}

export const cardOf = ({ page }: Visitor, card: string, seat = 0) =>
  page.locator(`[data-card="${seat} ${card}"] button`);

export async function tapCard(player: Visitor, card: string, seat = 0) {
  player.taps += 1;
  await cardOf(player, card, seat).click();
}
