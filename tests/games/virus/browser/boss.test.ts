import { expect } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { audit } from '#tests/client/browser/audit.ts';
import { BUILT_CLIENT, browserTest, PHONE, Visitor } from '#tests/support/browser.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';
import { bossWith, scenario } from '../support/scenario.ts';

const HAND = ['spitting', 'grasping', 'battering'];
const NAMES = HAND.map((power) => bossWith(power).name);
const [CROWNED, DISCARDED, KEPT] = NAMES;

/** Ada's hero against Grace, who plays the creatures on a phone. */
async function facingOff({ board, vault }) {
  const games = [{ ...virus, start: () => structuredClone({ board, vault }) }];
  const server = await startTestServer({
    wall: new ManualClock(),
    games,
    clientDirectory: BUILT_CLIENT,
  });
  const { id, token } = await server.createTable({ options: { bossPlayers: 1 } });
  const bossToken = await server.sit(id, 'Grace');
  await (await server.connect(id, bossToken)).ask('pickAvatar', { avatar: 4 });
  await (await server.connect(id, token)).ask('start');
  const watcher = await server.connect(id);
  const [hero, boss] = await Promise.all([
    Visitor.seated(server.url, id, token),
    Visitor.seated(server.url, id, bossToken, PHONE),
  ]);
  const standing = () =>
    Object.values(watcher.board.creatures).map(({ figure, cell, hurt = 0 }) => [
      figure,
      cell,
      hurt,
    ]);
  return {
    hero,
    boss,
    stands: (wanted) => expect.poll(standing, { timeout: 30_000 }).toEqual(wanted),
  };
}

browserTest('a Boss player crowns, places, hunts the hero down, and hides their hand', async () => {
  const { hero, boss, stands } = await facingOff(
    scenario('[start A]-[red]-[ ]-[ ]-[desu]', { hands: [HAND], level: 2, A: { wounds: 6 } }),
  );
  const cardsSeenBy = async ({ page }) => {
    const html = await page.content();
    return NAMES.filter((name) => html.includes(name));
  };
  await boss.sees('The heroes are on the move');
  await hero.tapMap('Move east');
  await hero.tapMap('Move west');
  expect([await cardsSeenBy(hero), await cardsSeenBy(boss)]).toEqual([[], NAMES]);
  await hero.press(/^Done/);

  await hero.sees('Grace is taking their go');
  // A dim button can only be tapped by force, which does not wait for a new panel to take taps.
  await boss.button('End your go').tap({ trial: true });
  await boss.button('Take card back').tap({ force: true });
  await boss.sees('You have no Boss on the map.');
  await boss.press(new RegExp(`^${CROWNED}`));
  await boss.picture('boss crowning');
  await boss.tapMap(/^Crown a Desu/);
  await boss.sees('A step now costs your Boss 1 damage.');
  await boss.press('End your go');

  await boss.sees('1 creature to place');
  await boss.press('dog');
  await boss.picture('boss placing');
  await boss.tapMap(/^Place it in the red room/);
  await boss.sees('2 free steps left');
  await audit(boss, 'boss moving', PHONE);
  await boss.tapMap(/^Move your Boss to the trap room 3 east/);
  await boss.sees('1 free step left');
  await boss.tapMap(/^Move your Boss to the trap room 2 east/);
  await boss.sees('A step now costs your Boss 1 damage.');
  await boss.press(new RegExp(`^${DISCARDED}`), 'Mutate', 'Mutant');
  await audit(boss, 'boss mutating', PHONE);
  await boss.tapMap(/^Mutate a dog/);
  await boss.tapMap(/^Move your Boss to the red room.*1 damage/);
  await boss.picture('boss armed');
  await stands([
    ['desu', '2,0', 0],
    ['mutant', '1,0', 0],
  ]);
  await boss.tapMap(/^Move your Boss to the red room.*1 damage/);
  await stands([
    ['desu', '1,0', 1],
    ['mutant', '1,0', 0],
  ]);
  await hero.sees('2/3');
  expect(await cardsSeenBy(hero)).toEqual([CROWNED]);
  await hero.picture('hero against boss');

  await boss.press('End your go');
  await boss.sees('Victory');
  await hero.sees('Defeat');
  await hero.sees('Grace’s Boss killed the last hero');
  await hero.sees(`Hand: ${KEPT}`);
  await boss.picture('boss won');
  await hero.picture('hero lost');
});
