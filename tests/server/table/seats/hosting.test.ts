import { expect, test } from 'vitest';
import { HOST_GRACE_MS } from '#server/table/seats/presence.ts';
import { OK, refused, tallyLobby, tallyTrio } from '#tests/support/tally-table.ts';

async function hostAfter(wall, milliseconds, witness) {
  wall.advance(milliseconds);
  await witness.settle();
  return witness.table.host;
}

test('hosting passes after a grace, to the first player who is present', async () => {
  const { wall, host, guest, third } = await tallyTrio();
  await guest.drop(third);
  await host.drop(third);
  expect(await hostAfter(wall, HOST_GRACE_MS - 1, third)).toBe(0);
  expect(await hostAfter(wall, 1, third)).toBe(2);
  expect(await third.ask('start')).toEqual(OK);
});

test('a host who is back within the grace has all of it again next time', async () => {
  const { server, wall, id, token, host, guest } = await tallyLobby();
  await host.drop(guest);
  wall.advance(HOST_GRACE_MS - 1);
  await (await server.connect(id, token)).drop(guest);
  expect(await hostAfter(wall, HOST_GRACE_MS - 1, guest)).toBe(0);
});

test('the host gets it back on returning, however often it has passed on', async () => {
  const { server, wall, id, token, host, guest, third } = await tallyTrio();
  await host.drop(third);
  expect(await hostAfter(wall, HOST_GRACE_MS, third)).toBe(1);
  await guest.drop(third);
  expect(await hostAfter(wall, HOST_GRACE_MS, third)).toBe(2);

  const back = await server.connect(id, token);
  await back.until(() => back.table.host === 0);
  expect(await third.ask('start')).toEqual(refused('notHost'));
});

test('a hand-over is for good, and only to a person', async () => {
  const { server, wall, id, token, host, guest } = await tallyLobby();
  await host.ask('addBot');
  for (const seat of [2, 9]) {
    expect(await host.ask('handOver', { seat })).toEqual(refused('notAPlayer'));
  }
  expect(await host.ask('handOver', { seat: 1 })).toEqual(OK);
  const back = await server.connect(id, token);
  expect(await hostAfter(wall, HOST_GRACE_MS, back)).toBe(1);
  expect(await back.ask('start')).toEqual(refused('notHost'));
  expect(await guest.ask('start')).toEqual(OK);
});

test('a host who leaves is followed at once by a person, not a bot', async () => {
  const { server, id, host } = await tallyLobby();
  await host.ask('addBot');
  await host.ask('remove', { seat: 1 });
  const last = await server.connect(id, await server.sit(id, 'Alan'));
  await host.ask('leave');
  expect(await last.ask('addBot')).toEqual(OK);
  expect([last.seat.seat, last.table.host]).toEqual([1, 1]);
});

test('hosting stays with its player when the seats move up', async () => {
  const { wall, host, third } = await tallyTrio();
  await host.ask('handOver', { seat: 2 });
  await host.ask('leave');
  expect(await hostAfter(wall, HOST_GRACE_MS, third)).toBe(1);
  expect(third.seat).toEqual({ seat: 1 });
});

test('a table that nobody was at is hosted by the first player to come', async () => {
  const { server, wall, id, guestToken } = await tallyLobby();
  const guest = await (await server.restart()).connect(id, guestToken);
  expect(await hostAfter(wall, HOST_GRACE_MS, guest)).toBe(1);
});

test.for(['lobby', 'playing'])('a stand-in host cannot remove the owner: %s', async (status) => {
  const { server, wall, id, token, host, guest } = await tallyTrio();
  if (status === 'playing') await host.ask('start');
  await host.drop(guest);
  expect(await hostAfter(wall, HOST_GRACE_MS, guest)).toBe(1);
  expect(await guest.ask('remove', { seat: 0 })).toEqual(refused('ownerStays'));
  expect(await guest.ask('remove', { seat: 2 })).toEqual(OK);
  const back = await server.connect(id, token);
  await back.until(() => back.table.host === 0);
});

test.for([1, 2])(
  'a stand-in host’s hand-over to seat %i ends when the owner is back',
  async (seat) => {
    const { server, wall, id, token, host, guest } = await tallyTrio();
    await host.drop(guest);
    expect(await hostAfter(wall, HOST_GRACE_MS, guest)).toBe(1);
    expect([await guest.ask('handOver', { seat }), guest.table.host]).toEqual([OK, seat]);
    const back = await server.connect(id, token);
    await back.until(() => back.table.host === 0);
  },
);
