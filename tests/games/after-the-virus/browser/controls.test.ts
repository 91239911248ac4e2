import { expect } from 'vitest';
import { audit } from '#tests/client/browser/audit.ts';
import { expectTextToFit, LONG_NAME } from '#tests/client/browser/text-fit.ts';
import { browserTest, DESKTOP, PHONE, Visitor } from '#tests/support/browser.ts';
import { position, TestGame } from '../support/game.ts';
import { cardOf, tableAt, tapCard } from './table.ts';

const options = { mission: '5C' };
const BUSY = {
  options,
  turn: 7,
  hand: 'run survivor bicycle safeHouse',
  prepared: 'shotgun+magazine+bandage spikePit survivor lookout',
  unprepared: 'crow pub',
  scouted: 'chainsaw harpoon luckyFind radioMast trapcraft surgeonsKit sheepdog',
  attackers: '2 1',
  discard: '1 antidote',
  deck: 'revolver 3 run',
  has: { wave: 4, saved: 2, wounds: ['leg'] },
};
const IN_TROUBLE = {
  attackers: '3 2',
  hand: 'run',
  prepared: 'crow',
  has: { wounds: ['leg', 'arm'] },
};

browserTest('each action takes its few taps on a phone', async () => {
  const table = await tableAt(
    position({ ...BUSY, hand: 'run survivor bicycle safeHouse secondWind' }, IN_TROUBLE),
  );
  const player = await table.sit(0);
  const taking = async (taps, card, button, outcome, seat = 0, changed?) => {
    player.taps = 0;
    if (card) await tapCard(player, card);
    if (changed) await tapCard(player, changed);
    await player.press(button);
    await table.shows(outcome, seat);
    expect(player.taps).toBe(taps);
  };
  await taking(2, 'shotgun', /^Kill 3 zombies for Grace/, { attackers: [{ alive: 2 }] }, 1);
  await taking(
    3,
    'lookout',
    /^Kill 1 zombie\b(?! for)/,
    { attackers: [{ alive: 1 }, { alive: 1 }] },
    0,
    'zombie2',
  );
  await taking(2, 'zombie1', /^Wound my arm/, { wounds: ['leg', 'arm'] });
  await taking(2, 'spikePit', /^Kill 1 zombie\b(?! for)/, { attackers: [] });
  await taking(2, 'bicycle', /^Play/, { moves: 5 });
  await taking(2, 'luckyFind', /^Retrieve Spend Run!/, { retrieved: 1 });
  await taking(
    3,
    'crow',
    /^Prepare Spend Safe House/,
    { hand: ['survivor', 'secondWind'] },
    0,
    'safeHouse',
  );
  await taking(2, 'secondWind', /^Scout/, { hand: ['survivor'] });
  await taking(2, 'shotgun', /^Kill 2 zombies for Grace/, { attackers: [] }, 1);
  await taking(1, undefined, /^Done/, { done: true });
});

browserTest('a fatal attack takes a second press, and the ending says why', async () => {
  const table = await tableAt(position({ ...IN_TROUBLE, options }));
  const player = await table.sit(0);
  await player.sees('Nothing in sight can save you');
  await tapCard(player, 'run');
  await player.sees('You cannot run with a wounded leg');
  await tapCard(player, 'zombie2');
  await player.press(/^Take the fatal bite/);
  await player.sees('You die, and everyone loses. Press again.');
  expect(table.board().ending).toBeUndefined();
  await player.press(/Press again/);
  await player.sees('took a third wound in turn 1');
  await audit(player, 'cards lost', PHONE);
});

browserTest('cards can be dragged, and played by keys alone', async () => {
  const table = await tableAt(position(BUSY, IN_TROUBLE));
  const player = await table.sit(0, { ...DESKTOP, motion: true });
  const { page } = player;
  await cardOf(player, 'bicycle').dragTo(page.getByRole('region', { name: 'In play' }), {
    steps: 4,
  });
  await table.shows({ hand: ['run', 'survivor', 'safeHouse'] });
  await cardOf(player, 'spikePit').dragTo(page.getByRole('button', { name: /Grace/ }), {
    steps: 4,
  });
  await table.shows({ attackers: [{ alive: 2 }] }, 1);
  await page.keyboard.press('1');
  await player.button(/^Scout/).waitFor();
  await page.keyboard.press('q');
  await table.shows({ hand: ['run', 'safeHouse'] });
  await cardOf(player, 'survivor').waitFor({ state: 'detached' });
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowRight']) await page.keyboard.press(key);
  await player.button(/^Kill 3 zombies Fires/).waitFor();
  await page.keyboard.press('Enter');
  await table.shows({ attackers: [] });
});

browserTest('a half-made payment outlives a reload, and a team-mate’s action', async () => {
  const table = await tableAt(position(BUSY, IN_TROUBLE));
  const player = await table.sit(0);
  await tapCard(player, 'crow');
  await tapCard(player, 'bicycle');
  await player.page.reload();
  await table.seats[1].play({ type: 'use', card: 'crow' }, '7 0');
  await player.press(/^Prepare Spend Bicycle/);
  await table.shows({ hand: ['run', 'survivor', 'safeHouse'] });
});

browserTest('a short zombie pile, a reward and a reaction are each asked', async () => {
  const game = position({
    options,
    prepared: 'pub survivor',
    deck: 'safeHouse crow bicycle harpoon',
    discard: 'run lookout chainsaw',
    has: { wave: 14, wounds: ['leg'] },
  });
  const table = await tableAt(game.done());
  const player = await table.sit(0);
  await tapCard(player, 'lookout');
  await player.picture('cards shortfall');
  await player.press(/^Destroy Lookout and Run!/);
  await tapCard(player, 'safeHouse');
  await player.press(/Then choose the rewards/, /^A free card/, /^Heal leg/);
  await table.shows({ destroyed: ['lookout', 'run'], retrieved: 1, wounds: [] });
});

for (const device of [PHONE, DESKTOP]) {
  browserTest(
    `the table, its piles and a team-mate’s cards can be read at ${device.width} px`,
    async () => {
      const table = await tableAt(position(BUSY, IN_TROUBLE, { hand: 'run run' }));
      const player = await table.sit(0, device);
      await player.sees('3 zombies on you');
      await audit(player, 'cards table', device);
      await tapCard(player, 'shotgun');
      await audit(player, 'cards aiming', device);
      await player.press('Adjust');
      await audit(player, 'cards adjusting', device);
      await player.press('Enlarge');
      await audit(player, 'cards enlarged', device);
      await player.press('Close', 'Put it down', '3 Deck');
      const names = player.page.locator('.pile-cards strong');
      await expect.poll(() => names.allTextContents()).toEqual(['Run!', 'Revolver', 'Pack']);
      await audit(player, 'cards pile', device);
      await player.press('Close', /Grace/);
      await cardOf(player, 'zombie3', 1).waitFor();
      await audit(player, 'cards team-mate', device);
    },
  );
}

browserTest('the choice of characters and a crowded table fit at every size', async () => {
  const chooser = await (await tableAt(TestGame.open(3, options), LONG_NAME)).sit(0);
  await chooser.sees('Choose a character');
  await audit(chooser, 'cards characters', PHONE);
  const table = await tableAt(position(BUSY, IN_TROUBLE, BUSY), LONG_NAME);
  const player = await table.sit(0);
  await tapCard(player, 'shotgun');
  await expectTextToFit(player, 'cards crowded');
  const viewer = await Visitor.arrive(`${table.address}/broadcast`);
  await cardOf(viewer, 'shotgun', 2).waitFor();
  await viewer.picture('cards broadcast');
});
