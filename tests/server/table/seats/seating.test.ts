import { expect, test } from 'vitest';
import { DISMISSALS } from '#shared/table/protocol.ts';
import { failed, OK, ofSeats, refused, tallyLobby, tallyTrio } from '#tests/support/tally-table.ts';

const THINKING_MS = 1000;

test('a lock keeps visitors out until it is lifted, but neither players nor bots', async () => {
  const { server, id, guestToken, host } = await tallyLobby();
  const sit = () => server.post(`/api/tables/${id}/seats`, { name: 'Alan' });
  expect(await host.ask('setAccess', { locked: true })).toEqual(OK);
  expect(await sit()).toMatchObject(failed(409, 'locked'));
  expect((await server.connect(id, guestToken)).seat).toEqual({ seat: 1 });
  expect(await host.ask('addBot')).toEqual(OK);

  await host.ask('remove', { seat: 2 });
  await host.ask('setAccess', { locked: false });
  expect((await sit()).status).toBe(201);
});

test('a player removed from the lobby is shut out, and those behind move up', async () => {
  const { server, id, guestToken, host, guest, third } = await tallyTrio();
  expect(await host.ask('remove', { seat: 1 })).toEqual(OK);
  expect(await guest.closed).toBe(DISMISSALS.removed);
  const again = await server.post(`/api/tables/${id}/connections`, { token: guestToken });
  expect(again).toMatchObject(failed(401, 'wrongToken'));

  expect(await third.ask('ready')).toEqual(OK);
  expect(third.seat).toEqual({ seat: 1 });
  expect(third.table.seats).toMatchObject([
    { name: 'Ada', ready: false, connected: true },
    { name: 'Alan', ready: true, connected: true },
  ]);
});

test.for(['remove', 'handOver'])('%s hits nobody who has just moved up a seat', async (type) => {
  const { host } = await tallyTrio();
  const grace = { seat: 1, name: 'Grace' };
  const answers = await Promise.all([host.ask('remove', grace), host.ask(type, grace)]);
  expect(answers).toEqual([OK, refused('seatChanged')]);
  expect([ofSeats(host, 'name'), host.table.host]).toEqual([['Ada', 'Alan'], 0]);
});

test('one who leaves the lobby is answered before the socket closes, and frees a seat', async () => {
  const { server, id, host, guest } = await tallyTrio();
  expect(await guest.ask('leave')).toEqual(OK);
  expect(await guest.closed).toBe(DISMISSALS.removed);
  await server.sit(id, 'Edsger');
  await host.clock();
  expect(ofSeats(host, 'name')).toEqual(['Ada', 'Alan', 'Edsger']);
  expect(ofSeats(host, 'avatar')).toEqual([0, 2, 1]);
});

test.for([
  ['is removed', ({ host }) => host.ask('remove', { seat: 1 })],
  ['leaves', ({ guest }) => guest.ask('leave')],
])('a bot plays on for good, with no pause, for one who %s in mid-game', async ([_, go]) => {
  const table = await tallyLobby();
  const { server, wall, id, guestToken, host, guest } = table;
  await host.ask('start');
  expect(await go(table)).toEqual(OK);
  expect(await guest.closed).toBe(DISMISSALS.removed);
  await host.settle();
  expect(host.table.status).toBe('playing');
  expect(host.table.seats[1]).toMatchObject({ name: 'Grace', bot: true, standIn: false });
  wall.advance(THINKING_MS);
  await host.until(() => host.board.added.includes(1));

  const again = await server.post(`/api/tables/${id}/connections`, { token: guestToken });
  expect(again).toMatchObject(failed(401, 'wrongToken'));
  expect(await host.ask('remove', { seat: 1 })).toEqual(refused('started'));
});

test('a reservation made before a removal lets nobody in after it', async () => {
  const { server, id, guestToken, host } = await tallyLobby();
  await host.ask('start');
  const { body } = await server.post(`/api/tables/${id}/connections`, { token: guestToken });
  await host.ask('remove', { seat: 1 });
  const late = await server.enter(body);
  expect([await late.closed, late.messages]).toEqual([DISMISSALS.removed, []]);
});

test('the only person at a table can neither leave nor be removed', async () => {
  const { host } = await tallyLobby();
  await host.ask('addBot');
  await host.ask('remove', { seat: 1 });
  expect(await host.ask('leave')).toEqual(refused('lastPlayer'));
  expect(await host.ask('remove', { seat: 0 })).toEqual(refused('lastPlayer'));
});
