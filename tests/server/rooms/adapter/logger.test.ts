import { expect, onTestFinished, test, vi } from 'vitest';
import { tallyLobby } from '#tests/support/tally-table.ts';

test('what Colyseus says of a bad message is neither logged nor printed', async () => {
  const printed = vi.spyOn(console, 'error');
  onTestFinished(() => printed.mockRestore());
  const { server, host } = await tallyLobby();
  host.room.send('say', new Map([[{}, 'a key that is an object']]));
  await host.clock();
  expect([server.logged, printed.mock.calls]).toEqual([[], []]);
});
