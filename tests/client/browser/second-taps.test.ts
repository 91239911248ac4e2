import { expect } from 'vitest';
import { cellAt, positionOf } from '#shared/games/virus/map/grid.ts';
import { sitDownAt } from '#tests/games/virus/browser/position.ts';
import { A, B, scenario } from '#tests/games/virus/support/scenario.ts';
import { tableAt } from '#tests/games/zombie-plague/browser/table.ts';
import { position as plaguePosition } from '#tests/games/zombie-plague/support/position.ts';
import { BUILT_CLIENT, browserTest, DESKTOP, PHONE, Visitor } from '#tests/support/browser.ts';
import { holdAnimations, holdSending } from '#tests/support/probes.ts';
import { startTestServer } from '#tests/support/server.ts';

const GAP_MS = 140;

/**
 * Taps a place twice, 140 ms apart by the page's animations, which stand still meanwhile so that a
 * busy computer changes nothing. `between` waits for whatever should take the first one's place.
 */
async function doubleTap(visitor: Visitor, name, between = async () => {}) {
  const { page } = visitor;
  const point = await visitor.centreOf(name);
  await page.evaluate(() =>
    Promise.allSettled(document.getAnimations().map((one) => one.finished)),
  );
  const letGo = await holdAnimations(page);
  await visitor.touchAt(point);
  await between();
  await page.evaluate((gap) => {
    for (const animation of document.getAnimations()) animation.currentTime += gap;
  }, GAP_MS);
  await visitor.touchAt(point);
  await letGo();
  await page.locator('.tap-cover').waitFor({ state: 'detached' });
}

/** Counts the presses that reach a control or the map, as `window.presses`. */
function countPresses(page) {
  return page.evaluate(() => {
    window.presses = 0;
    addEventListener(
      'pointerdown',
      ({ target }) => {
        window.presses += Number(target.closest('button, a, label, canvas') !== null);
      },
      true,
    );
  });
}

for (const [device, viewport] of Object.entries({ mouse: DESKTOP, finger: PHONE })) {
  browserTest(
    `a turn in which every tap is doubled is the turn that was meant: ${device}`,
    async () => {
      const { player, shows, board } = await sitDownAt(
        scenario('[start B]-[red A]-[red dog]-[blue]', { A: { door: 1 } }),
        { viewport, misses: 3 },
      );
      await player.button('Done').waitFor();
      await countPresses(player.page);
      const gone = (name) => () => player.button(name).waitFor({ state: 'hidden' });
      const steps = [
        ['Done', () => player.button('Go on').waitFor()],
        ['Go on', () => player.button('Done').waitFor()],
        [/^Door/, () => player.sees('Fit it closed')],
        ['Fit the door to the west', gone('Fit it closed')],
        ['Move east', () => player.button('Throw').waitFor()],
        ['Throw', () => player.button(/^Advantage/).waitFor()],
        [/^Advantage/, () => shows({ heroes: [{ flipped: [expect.anything()] }, {}] })],
        [/^Major/, () => player.sees('Press again')],
        [/^Kill a dog/, gone(/^Kill a dog/)],
        ['Menu', () => player.button('Rules').waitFor()],
        ['Rules', () => player.page.getByLabel('Search the rules').waitFor()],
      ];
      for (const [name, between] of steps) await doubleTap(player, name, between);
      expect(await player.page.evaluate(() => window.presses)).toBe(steps.length);
      expect(await player.page.getByLabel('Search the rules').isVisible()).toBe(true);
      expect(board().heroes[A]).toMatchObject({ cell: '2,0', done: false, lastTurn: 9 });
      expect(board().heroes[A].flipped).toHaveLength(1);
      expect(board().edges).toMatchObject({ '0.5,0': { closed: true } });
    },
  );
}

browserTest(
  'on a slow line, a tap or a key that is repeated before the answer acts once',
  async () => {
    const { player, shows, board } = await sitDownAt(scenario('[start]-[red A dog]'), {
      misses: 4,
    });
    await player.press('Throw');
    await player.button(/^Advantage/).waitFor();
    const letGo = await holdSending(player.page);
    await player.press(/^Advantage/, /^Advantage/);
    await player.page.keyboard.press('v');
    await letGo();
    await player.press(/^(Kill|Dodge|Take)/);
    await expect.poll(() => board().rounds).toEqual({});
    await shows({ heroes: [{ flipped: [expect.anything()] }] });
  },
);

browserTest('every offer of the front page makes one table, however slow the server', async () => {
  const server = await startTestServer({ clientDirectory: BUILT_CLIENT });
  const visitor = await Visitor.arrive(server.url);
  const { page } = visitor;
  const held = [];
  await page.route(/api\/(tables|daily)$/, (route) => held.push(route));
  const offers = [/^Play solo/, /^Daily lab(?! with)/, /^Learn to play/];
  for (const [made, offer] of offers.entries()) {
    await visitor.button(offer).scrollIntoViewIfNeeded();
    await doubleTap(visitor, offer);
    await expect.poll(() => held.length).toBe(made + 1);
    await visitor.tapAt(await visitor.centreOf(offer));
  }
  await visitor.settle();
  expect(held).toHaveLength(offers.length);
});

browserTest('a double tap on a Boss’s step moves it one room', async () => {
  const game = scenario('[start A]-[red] [red]-[red]-[red heavy:swift]-[red]-[red]-[red]', {
    hands: [[]],
  });
  game.playTo('bossGo').answer(B).playTo('bossGo');
  const [from] = Object.values(game.board.creatures).map(({ cell }) => positionOf(cell).x);
  const table = await sitDownAt(game);
  const boss = await Visitor.seated(table.server.url, table.id, table.tokens[B], PHONE);
  const cellOfBoss = () => Object.values(table.board().creatures).find((one) => one.boss).cell;
  await doubleTap(
    boss,
    new RegExp(`^Move your Boss to the red room (1|${from + 1}) east`),
    async () => {
      await expect.poll(cellOfBoss).toBe(cellAt(from + 1, 0));
      await boss.settle();
    },
  );
  await boss.press('End your go');
  await boss.button('End your go').waitFor({ state: 'hidden' });
  expect(cellOfBoss()).toBe(cellAt(from + 1, 0));
});

browserTest(
  'a team-mate’s kill moves no button of a fight, and one that does move ignores taps',
  async () => {
    const game = scenario('[start]-[red A B 2zombie 2dog]');
    const { player, mate, board } = await sitDownAt(game, { viewport: PHONE });
    const places = () =>
      Promise.all(['Throw', 'More: cubes to throw'].map((one) => player.centreOf(one)));
    const before = await places();
    await player.page.evaluate(() => {
      window.ignored = new Set();
      const note = (changes) => {
        for (const { target } of changes) window.ignored.add(target.textContent);
      };
      new MutationObserver(note).observe(document.body, {
        subtree: true,
        attributeFilter: ['data-moved'],
      });
    });
    await mate({ type: 'fight', loadout: { cube: 2, bullet: 4 }, joint: false });
    const dog = Object.values(board().creatures).find(
      ({ figure, foe }) => figure === 'dog' && foe === B,
    );
    await mate({ type: 'spend', kills: [dog.id], dodges: [] });
    await expect.poll(() => player.page.locator('.foe').count()).toBe(3);
    expect(await places()).toEqual(before);
    expect(await player.page.evaluate(() => [...window.ignored])).toEqual(['Take over']);
  },
);

browserTest(
  'Zombie Plague asks before it ends a turn with points left, and only then',
  async () => {
    const table = await tableAt(
      plaguePosition({ h0: 'H8 north', h1: 'D6 north', h2: 'E10 north' }),
    );
    const player = await table.sit(0, PHONE);
    await doubleTap(player, 'End turn', () => player.sees('Officer has 4 points left'));
    await player.press('Keep playing', 'Left', 'Left', 'Left', 'Left', 'End turn');
    await table.shows({ acting: 'h1' });
    await player.sees('Nurse: 4 points');
    await player.press('End turn', 'End it');
    await table.shows({ acting: 'h2' });
  },
);
