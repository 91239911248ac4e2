import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { openStream, seedFrom } from '#server/table/engine/random.ts';
import { COUNTDOWN_MS } from '#shared/games/virus/limits.ts';
import { startClock } from '#tests/client/browser/people.ts';
import { BUILT_CLIENT, browserTest, PHONE, Visitor } from '#tests/support/browser.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';
import { scenario } from '../support/scenario.ts';
import { sitDownAt } from './position.ts';

/** The real game, dealt and thrown the same way every time. */
function seeded(seed: string) {
  const draws = {};
  const fixed = (context) => ({
    ...context,
    random: (stream) => openStream(seedFrom(seed), stream, draws),
  });
  return {
    ...virus,
    start: (options, seats, context) => virus.start(options, seats, fixed(context)),
    apply: (draft, input, context) => virus.apply(draft, input, fixed(context)),
  };
}

/** By its heading, each stop between clocks, and the button that goes on from it. */
const STOPS = [
  ['recap', /What the creatures did/, 'To the shop'],
  ['shop', /Supply locker/, 'Buy'],
  ['event', /event/i, 'Keep it'],
  ['ready', /^Turn \d: \d+ seconds/, 'Ready'],
  // These can cost a life or an Advantage, and so are still asked.
  ['asked', /deep wound|Use a clover/i, /^Keep it/],
];

/** Runs in the page, and waits for a moment at which there is something to do. */
function moment() {
  const dock = document.querySelector('.dock:not(.dock-waiting, [data-seen])');
  if (!dock) return false;
  if (dock.matches('.dock-ending')) return 'ended';
  if (!document.querySelector('.clock.stopped')) return 'clock';
  dock.setAttribute('data-seen', '');
  return dock.querySelector('h1').textContent;
}

/** Takes the hints until the clock ends, which it does as soon as a lone hero is done. */
async function playTheClock({ page }: Visitor, watcher, wall) {
  await watcher.until(() => watcher.board.phase !== 'ready');
  wall.advance(COUNTDOWN_MS);
  await page.locator('.countdown').waitFor({ state: 'detached' });
  const isOver = () => document.querySelector('.clock.stopped') !== null;
  while (!(await page.evaluate(isOver))) {
    await page.evaluate(async () => {
      const press = (key) => document.querySelector(`[aria-keyshortcuts=${key}]`)?.click();
      press(document.querySelector('[aria-keyshortcuts=Y]') ? 'Y' : 'I');
      await new Promise(requestAnimationFrame);
    });
  }
}

browserTest(
  'a whole solo game has at most four stops between two clocks, and says why it ended',
  async () => {
    const wall = new ManualClock();
    const server = await startTestServer({
      wall,
      games: [seeded('first game')],
      clientDirectory: BUILT_CLIENT,
    });
    const player = await Visitor.arrive(server.url, PHONE);
    const { page } = player;
    expect(await page.locator('.offer').first().textContent()).toMatch(/^Learn to playNew here/);
    await player.picture('first-visit');
    await player.press(/^Play solo/);
    await player.button('Ready').waitFor();
    const watcher = await server.connect(page.url().split('/').at(-1));

    const gaps = [[]];
    for (let seen = ''; seen !== 'ended'; ) {
      seen = await (await page.waitForFunction(moment)).jsonValue();
      if (seen === 'clock') {
        await playTheClock(player, watcher, wall);
        gaps.push([]);
      } else if (seen !== 'ended') {
        const [kind, , button] = STOPS.find(([, heading]) => heading.test(seen)) ?? [];
        expect(kind, seen).toBeDefined();
        gaps.at(-1).push(kind);
        await player.picture(`first-game ${gaps.length} ${kind}`);
        await player.press(button);
      }
    }

    expect(gaps[0]).toEqual(['ready']);
    expect(gaps.length).toBeGreaterThanOrEqual(5);
    expect(gaps.flat()).toContain('recap');
    for (const stops of gaps.slice(1, -1))
      expect(stops.filter((kind) => kind !== 'asked').join()).toMatch(
        /^(recap,)?shop,event,ready$/,
      );
    await player.sees(
      watcher.board.ending === 'escaped' ? 'The antidote is out of the lab' : 'Next time',
    );
    await player.sees(/steps · \d+ rooms laid/);
    await player.picture('first-game ending');
    const saving = page.waitForEvent('download');
    await player.press('Save the picture');
    const picture = readFileSync(await (await saving).path());
    expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 1200]);
    if (process.env.SCREENSHOTS) writeFileSync(`${process.env.SCREENSHOTS}/lab.png`, picture);
    await player.press('Front page');
    expect(await page.locator('.offer').first().textContent()).toMatch(/^Play solo/);
  },
);

browserTest('one switch gives every decision back, in this game and the next', async () => {
  const wall = new ManualClock();
  const server = await startTestServer({
    wall,
    games: [seeded('switch')],
    clientDirectory: BUILT_CLIENT,
  });
  const player = await Visitor.arrive(server.url);
  await player.press(/^Play solo/);
  await player.page.getByLabel('Quick play').click();
  await startClock(wall, [player]);
  await player.tapMap('Move north');
  await player.sees(/Income so far/);
  await player.page.goto(server.url);
  await player.press(/^Play solo/);
  await player.sees('Place 2 creatures');
});

browserTest(
  'a first game’s shop has what is of use so far, and the rest one tap away',
  async () => {
    const { player } = await sitDownAt(scenario('[start A]').playTo('shop'), { isNew: true });
    const wares = () => player.page.locator('.ware strong').allTextContents();
    await player.sees('Supply locker');
    expect(await wares()).toEqual(['Bullet', 'Heart', 'Shield']);
    await player.press('Show all goods and Advantages');
    await player.sees('Major');
    expect(await wares()).toHaveLength(12);
  },
);
