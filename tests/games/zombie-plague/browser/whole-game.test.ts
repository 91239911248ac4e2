import { expect } from 'vitest';
import { browserTest, type Visitor } from '#tests/support/browser.ts';
import { TestGame } from '../support/position.ts';
import { tableAt, tapTwice } from './table.ts';

async function place(player: Visitor, square: string, facing?: string) {
  await player.tapMap(`Place on ${square}`);
  if (facing) await player.press(`Face ${facing}`);
  await player.press('Place now');
}

browserTest('two players play a stacked game from its setup to an escape by car', async () => {
  const stacked = TestGame.start(2).arrange(({ vault }) => {
    vault.deck.push('carKeys', 'secondWind');
  });
  // Both spawns are in the west, and the engine starts at the second try.
  const table = await tableAt(stacked, [4, 4, 2, 6]);
  const [humans, zombies] = await Promise.all([table.sit(0), table.sit(1)]);
  const driveOff = () => tapTwice(humans, 'Go to the car', 'Get into the car');
  const turnOf = (name: string) => humans.sees(`${name}: 4 points`);
  const endTurn = async (human: string, square: string) => {
    await table.shows({ humans: { [human]: { square } } });
    const { points } = table.board().humans[human];
    await humans.press('End turn', ...(points > 0 ? ['End it'] : []));
  };

  await humans.press('Start');
  await place(zombies, 'A7');
  for (const [name, square, facing] of [
    ['Officer', 'R6', 'west'],
    ['Nurse', 'R9', 'west'],
    ['Farmer', 'R5', 'west'],
    ['Biker', 'R4', 'south'],
  ]) {
    await humans.sees(`Place ${name}`);
    await place(humans, square, facing);
  }

  await turnOf('Officer');
  await tapTwice(humans, 'Search the car’s trunk');
  await humans.sees('Officer finds: Car Keys.');
  await zombies.sees('Officer finds a card.');
  await driveOff();
  await endTurn('h0', 'P5');
  for (const [name, human, square] of [
    ['Nurse', 'h1', 'Q7'],
    ['Farmer', 'h2', 'P5'],
    ['Biker', 'h3', 'P5'],
  ]) {
    await turnOf(name);
    await driveOff();
    await endTurn(human, square);
  }

  await zombies.press('Accept moves');
  await zombies.sees('3 zombies shamble on.');

  await turnOf('Officer');
  await humans.press('Trade', 'Farmer', 'Car Keys', 'Swap');
  await humans.sees('Officer gives Farmer Car Keys');
  await humans.press('End turn', 'End it');
  // Her walk took more than a turn, and the rest of it is offered by itself.
  await humans.press('Go now');
  await endTurn('h1', 'P5');
  await turnOf('Farmer');
  await humans.press('Engine');
  await humans.sees('the engine coughs');
  await humans.press('Engine');

  for (const player of [humans, zombies]) await player.sees('The humans win');
  await humans.sees('You won.');
  await zombies.sees('You lost.');
  await humans.picture('zombie plague ending');
  expect(table.board().ending).toEqual({ cause: 'car', winners: [0] });
});
