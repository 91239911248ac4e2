import { repeat } from '#shared/lists.ts';
import { audit } from '#tests/client/browser/audit.ts';
import { browserTest, PHONE } from '#tests/support/browser.ts';
import { A, B, scenario, TestGame } from '../support/scenario.ts';
import { sitDownAt } from './position.ts';

browserTest('a hero drafts two skills by tapping their cards', async () => {
  const game = TestGame.start(1, { skills: 'draft' })
    .playTo('draftSkill')
    .arrange(({ board, vault }) => {
      const offered = ['armourer', 'gunsmith', 'tough'];
      board.skillOffers = board.skillOffers.map((offer, at) => ({ ...offer, skill: offered[at] }));
      vault.prompts[0].options = offered.map((skill) => ({ skill }));
    });
  const { player, shows } = await sitDownAt(game, { viewport: PHONE });
  await player.sees('Take a skill');
  await audit(player, 'draft', PHONE);
  await player.press(/^Gunsmith/, /^Armourer/);
  await shows({ heroes: [{ skills: ['gunsmith', 'armourer'] }] });
});

browserTest('the Lead picks where a rotating room slides', async () => {
  const game = scenario('[start]-[red rotating A]', { rotating: true }).playTo('slideRoom');
  const { player, shows } = await sitDownAt(game, { viewport: PHONE });
  await player.tapMap(/2 east/);
  await shows({ heroes: [{ cell: '2,0' }] });
});

browserTest('a hero who rises changes sides, and has a Boss player’s go', async () => {
  const wounds = repeat({ infected: true, faceUp: false }, 7);
  const game = scenario('[start B] [red]-[blue A 3dog]', { A: { wounds } }).playTo('changeSides');
  const { player, shows } = await sitDownAt(game);
  await player.press('Change sides');
  await player.sees('There is no way back');
  await player.page.locator('.armed').click();
  await shows({ bossPlayers: [{ seat: A }], lead: B });
  await player.sees('Your first go');
  await player.picture('risen');
});
