import { expect, test } from 'vitest';
import { add, ROUND_MS, ROUNDS } from '#tests/support/tally.ts';
import { OK, refused, tallyGame, tallyLobby } from '#tests/support/tally-table.ts';

test('only the host runs the table', async () => {
  const { guest } = await tallyLobby();
  for (const type of [
    'start',
    'addBot',
    'remove',
    'handOver',
    'setOptions',
    'setAccess',
    'pause',
    'resume',
  ]) {
    expect(await guest.ask(type, { seat: 0, options: {} })).toEqual(refused('notHost'));
  }
});

test('start waits for nobody, and deals to the seats that are taken', async () => {
  const { server, id, host } = await tallyLobby();
  const absent = await server.sit(id, 'Absent');
  expect(await host.play(add(1), 'round 1')).toEqual(refused('notStarted'));
  expect(await host.ask('pause')).toEqual(refused('notStarted'));
  expect(await host.ask('start')).toEqual(OK);
  expect([host.table.status, host.board.round]).toEqual(['playing', 1]);
  expect((await server.connect(id, absent)).seat.view.secret).toEqual(expect.any(Number));
});

test('bots fill free seats, and those behind a removed bot move up', async () => {
  const { server, id, host } = await tallyLobby();
  expect(await host.ask('addBot')).toEqual(OK);
  expect(await host.ask('addBot')).toEqual(refused('full'));
  expect(await host.ask('setOptions', { options: { seats: 4 } })).toEqual(OK);
  const last = await server.connect(id, await server.sit(id, 'Last'));

  expect(await host.ask('remove', { seat: 9 })).toEqual(refused('noSuchSeat'));
  expect(await host.ask('remove', { seat: 2 })).toEqual(OK);
  await last.clock();
  expect(last.seat).toEqual({ seat: 2 });
  expect(last.table.seats.map(({ name }) => name)).toEqual(['Ada', 'Grace', 'Last']);
});

test('options must be understood, and must leave room for those who are seated', async () => {
  const { host } = await tallyLobby();
  const before = host.table.options;
  expect(await host.ask('setOptions', { options: { seats: 1 } })).toEqual(refused('tooManySeats'));
  expect(await host.ask('setOptions', { options: { size: 1 } })).toEqual(refused('badOptions'));
  expect(host.table.options).toBe(before);
});

test('a started table is no lobby, and an ended one takes nothing', async () => {
  const { wall, host } = await tallyGame();
  for (const type of ['start', 'addBot', 'setOptions', 'pickAvatar', 'ready']) {
    expect(await host.ask(type, { avatar: 2, options: {} })).toEqual(refused('started'));
  }
  wall.advance(ROUNDS * ROUND_MS);
  for (const type of ['start', 'pause', 'resume', 'standIn', 'takeBack', 'remove', 'leave']) {
    expect(await host.ask(type, { seat: 1 })).toEqual(refused('ended'));
  }
  expect(await host.play(add(1), 'round 4')).toEqual(refused('ended'));
});
