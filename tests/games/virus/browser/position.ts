import { expect } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { stageOf } from '#shared/games/virus/commands.ts';
import { BUILT_CLIENT, DESKTOP, Visitor } from '#tests/support/browser.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';

/** The game, with every thrown piece landing alone, except that the first few may miss. */
export function withLuckyThrows(game, misses = 0) {
  const apply = (draft, input, context) => {
    let pieces = 0;
    const lucky = { chance: () => pieces++ >= misses, below: (squares) => (pieces * 7) % squares };
    const random = (stream) => (stream === 'throws' ? lucky : context.random(stream));
    return game.apply(draft, input, { ...context, random });
  };
  return { ...game, apply };
}

/**
 * A browser in the first seat of a table that stands as this test game does. The other seats are
 * played through the SDK. With a `name`, every player has asked for that one. The browser has
 * played before, unless it `isNew`.
 */
export async function sitDownAt(
  played,
  { misses = 0, viewport = DESKTOP, prepare = undefined, name = undefined, isNew = false } = {},
) {
  const { board, vault } = played;
  const game = withLuckyThrows(
    { ...virus, start: () => structuredClone({ board, vault }) },
    misses,
  );
  const wall = new ManualClock();
  const server = await startTestServer({ wall, games: [game], clientDirectory: BUILT_CLIENT });
  const { id, watchId, token } = await server.createTable(name && { name });
  const [tokens, mates] = [[token], []];
  for (const mate of ['Grace', 'Alan', 'Edsger'].slice(
    0,
    board.heroes.length + board.bossPlayers.length - 1,
  )) {
    tokens.push(await server.sit(id, name ?? mate));
    mates.push(await server.connect(id, tokens.at(-1)));
  }
  await (await server.connect(id, token)).ask('start');
  const watcher = await server.connect(id);

  return {
    player: await Visitor.seated(server.url, id, token, viewport, async (page) => {
      if (!isNew)
        await page.evaluate(() => localStorage.setItem('virus-lab games known', '["virus"]'));
      await prepare?.(page);
    }),
    wall,
    server,
    id,
    watchId,
    tokens,
    mates,
    /** Sends a command for the second hero. */
    async mate(command) {
      expect(await mates[0].play(command, stageOf(watcher.board))).toEqual({ ok: true });
    },
    /** Waits until the public board has all of this. */
    shows: (wanted) => expect.poll(() => watcher.board, { timeout: 30_000 }).toMatchObject(wanted),
    board: () => watcher.board,
  };
}
