import { expect } from 'vitest';
import { audit } from '#tests/client/browser/audit.ts';
import { browserTest, PHONE } from '#tests/support/browser.ts';
import { holdSending } from '#tests/support/probes.ts';
import { ALL_SEARCHED, OUTER_SEAL, position } from '../support/position.ts';
import { tableAt, tapTwice } from './table.ts';

browserTest('on a slow line, nothing comes between a walk and the search at its end', async () => {
  const table = await tableAt(position({ h0: 'K5 west' }, { cards: ['flare'] }));
  const ada = await table.sit(0);
  await ada.sees('Officer: 4 points');
  const letGo = await holdSending(ada.page);
  await tapTwice(ada, 'Search the fridge');
  await ada.press('Undo');
  await letGo();
  await ada.sees('Officer finds: Flare.');
  await table.shows({ searched: ['M5'] });
});

browserTest('shutting oneself out of the cellar takes a choice, and is said', async () => {
  const board = { searched: ALL_SEARCHED, cellarDoor: 'G8' };
  const table = await tableAt(position({ h0: 'G8 south', h1: 'T8 north' }, { board }));
  const ada = await table.sit(0, PHONE);
  await ada.sees('Go to G8 and press Stairs');
  await ada.press('Fit the map');
  await ada.tapMap('Barricade the cellar door');
  expect(await ada.button('From cellar').getAttribute('aria-pressed')).toBe('true');
  await ada.press('From living room');
  await audit(ada, 'zombie plague sides', PHONE);
  await ada.press('Build now', 'Back');
  await ada.sees('You are shut out of the cellar');
  await ada.picture('zombie plague shut out');
});

browserTest('both sides are told that the epilogue has begun', async () => {
  const board = { searched: ALL_SEARCHED, barricades: OUTER_SEAL.slice(1) };
  const settings = { seats: 3, board, epilogue: true };
  const table = await tableAt(position({ h0: 'H5 north', h2: 'H7 north' }, settings), [2]);
  const [ada, horde] = await Promise.all([table.sit(0, PHONE), table.sit(2, PHONE)]);
  await horde.sees('Waiting for Ada');
  await ada.press('Barricade');
  await Promise.all([ada, horde].map((one) => one.sees('The house is sealed. 28 days go by.')));
  await horde.sees('The zombies have lost');
  await horde.picture('zombie plague epilogue');
});
