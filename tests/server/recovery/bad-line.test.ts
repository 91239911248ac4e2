import { expect, onTestFinished, test } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { openStream, seedFrom } from '#server/table/engine/random.ts';
import { botGame } from '#tests/games/virus/support/bot-player.ts';
import { badLine } from '#tests/support/bad-line.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';
import { audit, journalOf, SOUND } from './audit.ts';

/** The real game with few rooms left to draw, which is what ends it. */
const shortGame = {
  ...virus,
  start(...terms) {
    const state = virus.start(...terms);
    state.vault.roomDeck = state.vault.roomDeck.slice(-8);
    return state;
  },
};

test('a game is played to its end over a slow line that breaks, each command once', async () => {
  const wall = new ManualClock();
  const server = await startTestServer({ wall, games: [shortGame] });
  const line = await badLine(server.port, 300);
  const { id, watchId, bots } = await botGame(line.api, 2);
  const spectator = await server.connect(watchId);
  // Waits pass quickly, and time stands still while a player has a move, however slow the machine is.
  const ticking = setInterval(() => {
    const paused = spectator.table.status === 'paused';
    if (paused || bots.every(({ isWaiting }) => isWaiting)) wall.advance(500);
  }, 20);
  onTestFinished(() => clearInterval(ticking));

  const resent = { applied: 0, notApplied: 0 };
  const playOut = async (bot, seat: number) => {
    const random = openStream(seedFrom('bad line'), `seat ${seat}`, {});
    const maybeCut = () => {
      if (!random.chance(0.15)) return;
      // Either the command is lost, or the proxy has it and the answer will be.
      if (random.chance(0.5)) line.cut(bot.player);
      else setTimeout(line.cut, 100, bot.player);
    };
    for (await bot.play(maybeCut); !bot.player.room.connection.isOpen; await bot.play(maybeCut)) {
      await bot.connect(line.api);
      const rows = journalOf(server.dataDirectory, id);
      const applied = rows.some(({ input }) => input.id === bot.unanswered?.id);
      if (bot.unanswered) resent[applied ? 'applied' : 'notApplied'] += 1;
    }
  };
  await Promise.all(bots.map(playOut));

  const journal = journalOf(server.dataDirectory, id);
  const { board } = journal.findLast(({ answer }) => answer.ok).game;
  expect(audit(journal, bots)).toMatchObject({ ...SOUND, appliedUnanswered: [] });
  expect(board.ending).toBeDefined();
  for (const { player } of bots) expect(player.board).toEqual(board);
  expect(resent.applied).toBeGreaterThan(0);
  expect(resent.notApplied).toBeGreaterThan(0);
  expect(server.logged).toEqual([]);
});
