import { expect } from 'vitest';
import { targetWords } from '#client/games/virus/controls/target-words.ts';
import { placeOf } from '#client/games/virus/map/descriptions.ts';
import { EVENTS } from '#shared/games/virus/content/events.ts';
import { ALL_OPEN } from '#shared/games/virus/map/openings.ts';
import { emptyRoom } from '#shared/games/virus/map/rooms.ts';
import { lowest, repeat } from '#shared/lists.ts';
import { expectTextToFit, LONG_NAME, SIZES, textFaults } from '#tests/client/browser/text-fit.ts';
import { browserTest, PHONE } from '#tests/support/browser.ts';
import { A, scenario } from '../support/scenario.ts';
import { showcase } from '../support/showcase.ts';
import { sitDownAt } from './position.ts';

const CARDS = repeat(['green tee', 'red bend northEast', 'blue cross'], 4).flat().slice(0, 11);
const LADEN = {
  display: CARDS,
  flipped: 2,
  skills: ['archivist', 'hazardTraining'],
  wounds: [{ deep: true }],
  ...{
    cube: 12,
    bullet: 16,
    book: 2,
    heart: 1,
    clover: 1,
    shield: 2,
    door: 1,
    explosive: 1,
    smoke: 1,
  },
};
const LONGEST_EVENT = lowest(EVENTS, ({ name }) => -name.length).name;
const EVERYTHING = { spy: true, reboot: true, smokeBombs: true, event: LONGEST_EVENT };
const laden = (game) => sitDownAt(game, { name: LONG_NAME, viewport: PHONE, misses: 1 });

browserTest(
  'with long names and a full hand, every text of a turn fits at every size',
  async () => {
    const game = showcase(
      {},
      {
        ...EVERYTHING,
        A: LADEN,
        B: { ...LADEN, skills: ['tough', 'sniper'], hidden: [{ clue: 2, claim: 3 }] },
      },
    );
    const { player } = await laden(game);
    await player.button(/^Search/).waitFor();
    await expectTextToFit(player, 'crowded turn', [/^Search/, 'Done']);
    for (const size of SIZES) {
      await player.page.setViewportSize(size);
      await player.settle();
      await player.button(/^Give/).dispatchEvent('click');
      await player.sees('No other hero is in your room.');
      await player.picture(`crowded toast ${size.width}`);
      expect.soft(await player.page.evaluate(textFaults), `toast ${size.width}`).toEqual([]);
    }
    await player.press('Menu');
    await player.sees(/\(2\)$/);
    await expectTextToFit(player, 'crowded menu');
  },
);

browserTest(
  'a fight with a full room fits at every size, and leaves the map in sight',
  async () => {
    const map = '[start B]-[red A 2zombie dog blooder tricker]-[blue]';
    const { player } = await laden(scenario(map, { ...EVERYTHING, A: LADEN }));
    await player.button('Throw').waitFor();
    await expectTextToFit(player, 'crowded fight', ['Throw']);
    await player.press('Throw');
    await player.button('Split by hand').waitFor();
    await expectTextToFit(player, 'crowded throw', [
      /^(Kill|Dodge \w+)/,
      'Split by hand',
      /^Advantage/,
    ]);
    await player.page.setViewportSize({ width: 844, height: 390 });
    await player.settle();
    const [window, dock] = await Promise.all(
      ['.map-window', '.dock'].map((one) => player.page.locator(one).boundingBox()),
    );
    expect(dock.x).toBeGreaterThanOrEqual(window.x + window.width);
    await player.press('Split by hand');
    await expectTextToFit(player, 'crowded split', ['‹ Back', /^Flee/, /^Take the hit/]);
    await player.press('‹ Back');
    await player.button('Split by hand').waitFor();
  },
);

browserTest('the shop and the ending fit at every size', async () => {
  const shopping = showcase({}, { ...EVERYTHING, A: LADEN }).playTo('shop');
  const { player, server } = await laden(shopping);
  await player.button('Buy').waitFor();
  await expectTextToFit(player, 'crowded shop', ['Buy']);
  await server.close();
  const ended = await laden(showcase({}, { ...EVERYTHING, turn: 9, A: LADEN }).playTo('ended'));
  await ended.player.sees('Defeat');
  await expectTextToFit(ended.player, 'crowded ending');
});

browserTest('on a sideways phone, a suggested place far from the hero is in sight', async () => {
  const game = scenario('[start A]-[red]', { reboot: true }).arrange(({ board }) => {
    board.exits = ['-3,3', '3,3'];
    for (const exit of board.exits) board.rooms[exit] = emptyRoom('exit', ALL_OPEN);
    board.wayOpen = true;
  });
  const trapped = scenario(`[start A]${'-[blue]'.repeat(6)}-[red cube]-[red]`).playTo('breed');
  expect([game, trapped].map((one) => one.prompt(A)?.kind)).toEqual(['computerRoom', 'breed']);
  for (const asked of [game, trapped]) {
    const { player, server } = await sitDownAt(asked, {
      viewport: { width: 844, height: 390, touch: true },
    });
    const { kind, options, suggested } = asked.prompt(A);
    const { x, y } = await player.centreOf(
      targetWords.choose(kind, false, placeOf(asked.board, options[suggested].cell)),
    );
    await player.picture(`suggested ${kind}`);
    const window = await player.page.locator('.map-window').boundingBox();
    expect(
      [x > window.x, x < window.x + window.width, y > window.y, y < window.y + window.height],
      kind,
    ).not.toContain(false);
    await server.close();
  }
});

browserTest('a tooltip does not cover the throw', async () => {
  const { player } = await sitDownAt(scenario('[start]-[red A dog]'), { misses: 1 });
  await player.press('Throw');
  await player.button(/^Advantage/).hover();
  const tooltip = player.page.getByRole('tooltip');
  await tooltip.getByText('Flips a card').waitFor();
  const [hint, dock] = [
    await tooltip.boundingBox(),
    await player.page.locator('.dock').boundingBox(),
  ];
  expect(hint.x + hint.width).toBeLessThanOrEqual(dock.x);
});
