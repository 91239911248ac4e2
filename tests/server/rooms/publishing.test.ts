import { expect, test } from 'vitest';
import { add } from '#tests/support/tally.ts';
import { refused, tallyGame } from '#tests/support/tally-table.ts';

test('the board arrives before the facts about it, and both before the answer', async () => {
  const { host } = await tallyGame();
  const totals = [];
  host.room.onMessage('facts', () => totals.push(host.board.total));
  await host.play(add(5), 'round 1');
  expect(totals).toEqual([5]);
});

test('a seat view reaches only its seat, and only when it changes', async () => {
  const { server, watchId, host, guest } = await tallyGame();
  const spectator = await server.connect(watchId);
  await host.play(add(5), 'round 1');
  await Promise.all([guest.clock(), spectator.clock()]);
  expect(guest.received('seat')).toEqual([
    { seat: 1 },
    { seat: 1, view: { seat: 1, secret: expect.any(Number) } },
  ]);
  expect(spectator.received('seat')).toEqual([]);
  expect(spectator.board).toEqual(host.board);
});

test('a fact reaches only its audience, as it happens and in the log', async () => {
  const { server, id, token, guestToken, host, guest } = await tallyGame();
  const spectator = await server.connect(id);
  await host.play({ type: 'whisper', to: 1 }, 'round 1');
  await host.play(add(5), 'round 1');
  await Promise.all([guest.clock(), spectator.clock()]);

  const known = [[{ added: 5 }], [{ whisperFrom: 0 }, { added: 5 }], [{ added: 5 }]];
  expect([host, guest, spectator].map(({ facts }) => facts)).toEqual(known);
  const again = await Promise.all([token, guestToken, undefined].map((t) => server.connect(id, t)));
  expect(again.map((player) => player.received('log')[0])).toEqual(known);
});

test('a spectator can neither play nor run the table', async () => {
  const { server, id } = await tallyGame();
  const spectator = await server.connect(id);
  expect(await spectator.play(add(1), 'round 1')).toEqual(refused('notSeated'));
  expect(await spectator.ask('pause')).toEqual(refused('notSeated'));
});
