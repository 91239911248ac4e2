import { expect } from 'vitest';
import { PACE_MINUTES } from '#shared/table/waiting.ts';
import { audit } from '#tests/client/browser/audit.ts';
import { browserTest, type Device } from '#tests/support/browser.ts';
import { holdSending } from '#tests/support/probes.ts';
import { position } from '../support/position.ts';
import { tableAt } from './table.ts';

const SMALL_PHONE: Device = { width: 360, height: 640, touch: true };

const FIVE_HUMANS = {
  h0: 'H8 north',
  h1: 'K6 east carKeys',
  h2: 'D6 north',
  h3: 'E10 north',
  h4: 'K10 north',
  z1: 'L10 east',
};

browserTest('neither a slow line nor a player who has walked off holds up the game', async () => {
  const table = await tableAt(position(FIVE_HUMANS, { seats: 6 }));
  const ada = await table.sit(0, SMALL_PHONE);
  await ada.sees('Officer: 4 points');
  const tokens = await ada.page
    .locator('.order .token')
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const overlaps = tokens.slice(1).map(({ left }, place) => left < tokens[place].right - 0.5);
  expect(overlaps).toEqual([false, false, false, false]);

  table.wall.advance(PACE_MINUTES.live * 60_000);
  await ada.sees('The others are waiting');
  await ada.picture('zombie plague overdue');

  const letGo = await holdSending(ada.page);
  await ada.press('Left', 'Left', 'Left', 'Left', 'Undo', 'Undo', 'Undo', 'Undo');
  await ada.press('Forward', 'Forward');
  await ada.sees('Officer: 2 points');
  expect(table.board().humans.h0).toMatchObject({ square: 'H8', points: 4 });
  await letGo();
  await table.shows({ humans: { h0: { square: 'H6', points: 2 } } });
  await ada.press('End turn', 'End it');

  await ada.sees('Waiting for Grace');
  expect(await ada.page.getByText(/The others are waiting|Let a bot play for Grace/).count()).toBe(
    0,
  );
  table.wall.advance(PACE_MINUTES.live * 60_000);
  await ada.sees(/Grace has made no move for 3 minutes/);
  await audit(ada, 'zombie plague missed', SMALL_PHONE);
  await ada.press(/^Let a bot play for Grace/);
  await table.seats[1].until(() => table.seats[1].table.seats[1].standIn);
});
