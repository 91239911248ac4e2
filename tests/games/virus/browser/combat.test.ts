import { expect } from 'vitest';
import { browserTest } from '#tests/support/browser.ts';
import { scenario } from '../support/scenario.ts';
import { sitDownAt } from './position.ts';

browserTest('a throw can be re-rolled, mended, split by hand and fled with', async () => {
  const { player, shows, board } = await sitDownAt(
    scenario('[start]-[red A zombie dog blooder desu]-', { A: { clover: 1, heart: 1, shield: 1 } }),
    { misses: 4 },
  );
  await player.press('Throw 0 clovers too', 'More: cubes to throw');
  await player.picture('fight');
  await player.press('Throw', /Re-roll/);
  await player.sees('re-rolled with a clover');
  await player.page.locator('.display').getByRole('button').nth(2).click();
  await player.press(/^Advantage/, /^Major/, /Press again/);
  await shows({ heroes: [{ flipped: ['A2'], lastTurn: 8 }] });
  await player.picture('outcomes');

  await player.press('Split by hand');
  const foe = (name) => player.page.locator('.foe', { hasText: name });
  await foe('Desu').getByRole('button', { name: 'Kill' }).click();
  await foe('Blooder').getByRole('button', { name: 'Kill' }).click();
  for (const name of ['Zombie', 'Dog'])
    await foe(name).getByRole('button', { name: 'Dodge' }).click();
  await player.picture('by-hand');
  await player.press('Flee: 1 wound');
  await player.tapMap('Explore east');
  await player.press(/^Lay blue cross/);
  await shows({ heroes: [{ cell: '2,0', wounds: [{ cause: 'flight' }] }] });
  expect(Object.values(board().creatures).map(({ figure }) => figure)).toEqual(['zombie', 'dog']);
});

browserTest(
  'a hero can shoot, redraw the Boss that it reveals, and flee without a throw',
  async () => {
    const { player, shows } = await sitDownAt(
      scenario('[red dog]-[start A]-[blue]-[exit boss]', { bosses: ['shotproof', 'swift'] }),
    );
    await player.press(/^Shoot/);
    await player.picture('targets');
    await player.tapMap('Aim at Exit A');
    await player.picture('aiming');
    await player.press('Throw');
    await player.sees('The Boss is revealed');
    await player.sees('The Flicker');
    await player.picture('boss');
    await player.press(/Redraw/);
    await player.sees('Longshanks');
    await player.press('Keep it', 'Nothing dies');

    await player.tapMap('Move west');
    await player.tapMap('Flee east: 2 wounds');
    await player.tapMap('Flee east: 2 wounds');
    await shows({
      heroes: [{ cell: '0,0', wounds: [{ cause: 'partingAttack' }, { cause: 'flight' }] }],
    });
  },
);

browserTest('heroes can trade creatures and throw together', async () => {
  const game = scenario('[start]-[red A B 2zombie 2desu]');
  const { player, mate, shows, board } = await sitDownAt(game);
  const foeOf = (seat) => Object.values(board().creatures).find(({ foe }) => foe === seat).id;
  const theirs = foeOf(1);
  await player.press('Take over');
  await shows({ creatures: { [theirs]: { offeredBy: 0 } } });
  await mate({ type: 'acceptRelief', creature: theirs });
  await player.sees('This throw loses 1 piece.');
  await mate({ type: 'offerRelief', creature: theirs });
  await player.picture('shared-fight');
  await player.press('Hand over');
  await shows({ creatures: { [theirs]: { foe: 1 } } });

  await player.press('Throw together');
  await player.sees('a moment to join');
  await mate({ type: 'joinFight', loadout: { cube: 1, bullet: 2 } });
  await player.sees('Together: 8 + 2 − 1');
  await player.press(/^Kill a Desu/);
  await shows({ heroes: [{ jointMark: 1 }, { jointMark: 1 }] });

  await mate({ type: 'fight', loadout: { cube: 1, bullet: 1 }, joint: true });
  await player.press('Join Grace’s throw');
  await player.sees('Grace is spending the successes.');
});

browserTest('where the host allows it, a hero can attack another', async () => {
  const { player, shows } = await sitDownAt(scenario('[start A B]', { heroCombat: true }));
  await player.press(/^Attack/, /^Attack Grace/, 'Fewer: damage');
  await player.picture('duel');
  await player.press('Declare 1 damage, 5 dodges', 'Throw at Grace', 'Declare 2 damage, 2 dodges');
  await shows({ duels: [{ attacker: 0, target: 1, damage: 3, dodges: 7 }] });
});
