import { expectTextToFit, LONG_NAME } from '#tests/client/browser/text-fit.ts';
import { browserTest, PHONE } from '#tests/support/browser.ts';
import { horde, position } from '../support/position.ts';
import { tableAt } from './table.ts';

const FIGURES = {
  h0: 'H8 north assaultRifle firstAidKit leatherJacket jumperCables medPak wound wound infected',
  h1: 'H7 east molotovCocktail chainmailSuit runningShoes',
  h2: 'D6 north',
  h3: 'E10 north',
  h4: 'K10 north',
  ...horde(['L10', 'A7', 'A8', 'A9']),
  z5: 'K6 north carKeys',
};

browserTest('with long names and full hands, every text fits at every size', async () => {
  const table = await tableAt(position(FIGURES, { seats: 6, dice: [4] }), [], LONG_NAME);
  const player = await table.sit(0, PHONE);
  await player.button('End turn').waitFor();
  await expectTextToFit(player, 'plague turn', ['End turn']);
  await player.press('Trade');
  await expectTextToFit(player, 'plague trade');
  await player.press('End turn');
  await expectTextToFit(player, 'plague ending a turn', ['Keep playing', 'End it']);
  await player.press('End it');
  await player.sees(/^Waiting for/);
  await expectTextToFit(player, 'plague waiting');
});
