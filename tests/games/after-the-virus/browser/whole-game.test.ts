import { expect } from 'vitest';
import { rowsOf } from '#client/games/after-the-virus/table/rows.ts';
import { hintFor } from '#shared/games/after-the-virus/ai/advice.ts';
import { audit } from '#tests/client/browser/audit.ts';
import { BUILT_CLIENT, browserTest, DESKTOP, PHONE, Visitor } from '#tests/support/browser.ts';
import { startTestServer } from '#tests/support/server.ts';
import { position, TestGame } from '../support/game.ts';
import { tableAt, tapCard } from './table.ts';

/** Makes the hinted move by the screen's own buttons. */
async function followHint(player: Visitor, move) {
  const { page } = player;
  const isAsked = await page.locator('.dock-choice').isVisible();
  if (!isAsked && move.type !== 'done') await player.press('Hint');
  const button = page
    .locator(!isAsked && move.type === 'done' ? '[aria-keyshortcuts=D]' : '.button.move')
    .first();
  await button.click();
  if (await page.locator('.armed').isVisible()) await page.locator('.armed').click();
}

/** The watcher can hear of a move before a page has drawn it. */
async function catchUp(player: Visitor, board, seat: number) {
  const { discard } = board.players[seat];
  const laid = Object.values(rowsOf(board, board.players[seat])).flat();
  const shown = () =>
    player.page.evaluate(() => [
      [...document.querySelectorAll('[data-card]')].map(({ dataset }) => dataset.card.slice(2)),
      Number(document.querySelector('.pile.discard b')?.textContent),
    ]);
  await player.sees(new RegExp(`^Turn ${board.turn}(/|$)`));
  await expect.poll(shown, { timeout: 30_000, interval: 20 }).toEqual([laid, discard.length]);
  await player.settle();
}

browserTest(
  'two players play a mission to its end, one on a phone',
  async () => {
    const table = await tableAt(TestGame.open(2, { mission: '1B', difficulty: 'easier' }));
    const players = [await table.sit(0, PHONE), await table.sit(1, DESKTOP)];
    await players[0].press('Play the Ranger');
    await players[1].button(/^Taken by/).waitFor();
    await players[1].press('Play the Trapper');
    await table.shows({ character: 'trapper' }, 1);
    while (!table.board().ending) {
      const board = structuredClone(table.board());
      const moves = [0, 1].map((seat) => hintFor(board, seat));
      const seat = moves.findIndex((move) => typeof move === 'object');
      await catchUp(players[seat], board, seat);
      await followHint(players[seat], moves[seat]);
      await table.shows({ moves: board.players[seat].moves + 1 }, seat);
    }
    const verdict = table.board().ending.cause === 'goal' ? 'Mission won' : 'Mission lost';
    for (const player of players) await player.sees(verdict);
    await players[1].press('Replay');
    await players[1].page.getByRole('slider').waitFor();
  },
  240_000,
);

browserTest('a win goes on the map, and the group goes on in one tap each', async () => {
  const won = { turn: 20, options: { difficulty: 'harder' }, has: { saved: 20 } };
  const table = await tableAt(position(won, won));
  const players = [await table.sit(0), await table.sit(1)];
  for (const player of players) await player.press('Done');
  await players[0].sees('Mission won');
  await audit(players[0], 'cards won', PHONE);
  for (const player of players) await player.press('Next: 1B · The School Gates');
  const [player] = players;
  await player.sees('The people you found are sleeping');
  await player.button('Play the Ranger').waitFor();
  await player.page.goto(new URL('/', table.address).href);
  await player.press(/^Campaign/, /^1A Knocking/);
  await player.sees('you have won 1 of 16');
  await player.sees('Won as the Ranger (harder).');
  await audit(player, 'cards campaign', PHONE);
  await player.press('4D The Quay', /^Play solo/);
  await player.button('Play the Ranger').waitFor();
  await player.sees('Clear the quay.');
});

browserTest('the coach takes a newcomer through a first rescue', async () => {
  const table = await tableAt(position({ hand: 'survivor safeHouse run' }));
  const player = await table.sit(0);
  for (const [card, lesson] of [
    ['survivor', 'three steps'],
    ['survivor', 'also money'],
    ['safeHouse', 'saved again'],
  ]) {
    await player.sees(lesson);
    await player.page.locator(`[data-card="0 ${card}"] [data-coached]`).waitFor();
    await tapCard(player, card);
    await player.picture(`cards coach ${lesson}`);
    await player.page.locator('.button[data-coached]').click();
  }
  await table.shows({ saved: 1 });
  await player.sees('Press Done');
});

browserTest('the front page offers every game alike, with Virus first', async () => {
  const server = await startTestServer({ clientDirectory: BUILT_CLIENT });
  const visitor = await Visitor.arrive(server.url, PHONE);
  const games = visitor.page.locator('.game');
  await expect
    .poll(() => games.locator('h2').allTextContents())
    .toEqual(['Virus', 'Zombie Plague', 'After the Virus', 'Necro Virus']);
  for (const game of await games.all()) {
    expect(await game.locator('header').textContent()).toMatch(/1–\d players · \d+–\d+ min/);
    expect(
      (await fetch(await game.locator('img').getAttribute('src'))).headers.get('content-type'),
    ).toBe('image/jpeg');
  }
  const { y, height } = await visitor.button(/^Play solo/).boundingBox();
  expect(y + height).toBeLessThan(PHONE.height);
  await audit(visitor, 'front page', PHONE);
  await visitor.page.setViewportSize(DESKTOP);
  await visitor.picture('front page wide');
});
