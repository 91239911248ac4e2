import { expect } from 'vitest';
import { stageOf } from '#shared/games/zombie-plague/commands.ts';
import { audit } from '#tests/client/browser/audit.ts';
import { browserTest, PHONE, type Visitor } from '#tests/support/browser.ts';
import { position } from '../support/position.ts';
import { LAPTOP, SIDEWAYS, tableAt, tapTwice } from './table.ts';

const SECRETS = /Med Pak|Fire Axe/;

const kitchen = () =>
  position(
    {
      h0: 'K6 east shotgun medPak secret',
      h1: 'L5 east wrench secret',
      h2: 'J6 west flare',
      h3: 'D6 north',
      z1: 'L6 west',
      z2: 'O7 west',
      z3: 'K4 south',
    },
    { seats: 3, cards: ['fireAxe'] },
  );

/** Each part plays on from the one before, because opening a page is what takes the time. */
browserTest('a round by finger, mouse and keyboard, then watched and replayed', async () => {
  const dice: number[] = [];
  const played = kitchen();
  const table = await tableAt(played, dice);
  const [ada, horde] = await Promise.all([table.sit(0, PHONE), table.sit(2)]);
  const grace = async (command) =>
    expect(await table.seats[1].play(command, stageOf(table.board()))).toEqual({ ok: true });
  const keepsSecrets = async ({ page }: Visitor) =>
    expect(await page.content()).not.toMatch(SECRETS);

  // An arrow leads to a human who is out of sight, and another back.
  await ada.button('Look at Biker').waitFor();
  await ada.picture('zombie plague arrows');
  await ada.press('Look at Biker', 'Look at Officer');

  // A path, its cost, its facing, and taking it back.
  await ada.tapMap('Go to K7: 2 points');
  await ada.sees('1 step, 1 quarter turn: 2 points.');
  await audit(ada, 'zombie plague path', PHONE);
  await ada.press('Face east: 3 points');
  await ada.tapMap('Go to K7: 2 points');
  await table.shows({ humans: { h0: { square: 'K7', facing: 'east', points: 1 } } });
  await ada.press('Undo');
  await ada.sees('Officer: 4 points');
  await ada.press('Left');
  await ada.sees('Now: Officer: 3 points');
  await ada.press('Undo');

  // The line of fire and the odds come before the dice.
  await ada.tapMap('Attack Zombie 1 at L6');
  await ada.sees('Kill 50%');
  await ada.sees('It would hit Farmer too!');
  await ada.press('Unarmed');
  await ada.sees('Kill 3%');
  dice.push(6, 6);
  await ada.press('Attack now');
  await horde.sees('Zombie 1 is killed.');
  expect(await horde.page.getByAltText('A die showing 6').count()).toBe(2);

  // A trade with another player, a search and a second weapon.
  await ada.press('Trade', 'Flare', 'Offer');
  await ada.sees('Waiting for Grace');
  await table.shows({ prompt: { kind: 'trade' } });
  await grace({ type: 'answer', choice: 'accept' });
  await ada.sees('Officer: 2 points');
  await ada.press('End turn', 'End it');
  await ada.sees('Farmer: 4 points');
  await ada.press('Search');
  await ada.sees('Farmer can carry one weapon');
  await keepsSecrets(horde);
  await ada.page.setViewportSize(SIDEWAYS);
  await audit(ada, 'zombie plague prompt', SIDEWAYS);
  await ada.press(/^Throw away Wrench/);
  await horde.sees('Farmer discards: Wrench.');
  await ada.press('End turn', 'End it');
  await table.shows({ acting: 'h2' });
  await grace({ type: 'trade', partner: 'h0', cards: [played.card('flare')] });
  await ada.press('Decline');
  await ada.sees('Officer declines Nurse’s trade.');
  await grace({ type: 'concede', conceding: true });
  await ada.sees('Grace concedes.');
  await grace({ type: 'concede', conceding: false });
  await grace({ type: 'endTurn' });
  await table.shows({ acting: 'h3' });
  dice.push(3);
  await grace({ type: 'endTurn' });

  // One zombie is moved by hand, and the rest follow the suggestion.
  await horde.press('Place');
  await horde.tapMap('Choose Zombie 2 at O7');
  await horde.sees('Zombie 2: 2 points');
  await horde.page.keyboard.press('ArrowDown');
  await horde.sees('turns only to bite or to step');
  await tapTwice(horde, 'Go to N7: 1 point', 'Go to N7');
  await table.shows({ zombies: { z2: { square: 'N7', points: 1 } } });
  await audit(horde, 'zombie plague horde', LAPTOP);
  dice.push(5);
  await horde.press('Accept moves');
  await ada.sees('Officer is bitten');
  await horde.sees('may have a card to play');
  await keepsSecrets(horde);
  await ada.press('Use the Med Pak');
  await table.shows({ round: 2, humans: { h0: { wounds: 0 } }, zombies: { z3: { square: 'K5' } } });

  // The phone gives up its seat to watch, so it has nothing to press and learns no secret.
  await ada.page.goto(`${table.address}/watch`);
  await ada.sees('Waiting for Ada');
  expect(await ada.button('End turn').count()).toBe(0);
  expect(await ada.page.content()).not.toMatch('Fire Axe');

  await horde.press('Menu', 'Concede', /Press again/);
  await ada.sees('The zombie player has conceded.');
  await horde.press('Replay');
  await horde.press('Step back');
  await horde.page.getByLabel('Position').press('Home');
  await horde.page
    .getByRole('img', { name: /^Hidden card/ })
    .first()
    .waitFor();
  await horde.page.getByLabel('Seen as').selectOption('As Ada');
  await horde.page.getByRole('img', { name: /^Med Pak/ }).waitFor();
  expect(await horde.button('End turn').count()).toBe(0);
  await horde.picture('zombie plague replay');
});
