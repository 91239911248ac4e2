import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { startingAvatars } from '#shared/table/sides.ts';
import { add, ROUND_MS, ROUNDS, turnTally } from '#tests/support/tally.ts';
import { OK, ofSeats, refused, seatTwo, variedServer } from '#tests/support/tally-table.ts';

/** Ada and Grace at a table of four, and so many opposing places. */
async function lobby(opponents: number, bots = 0) {
  const running = await variedServer();
  const table = await seatTwo(running.server, { options: { seats: 4 + opponents, opponents } });
  for (const _ of range(bots)) expect(await table.host.ask('addBot')).toEqual(OK);
  return { ...running, ...table };
}

const lineUp = ({ table }) => table.seats.map(({ name, avatar }) => `${name} ${avatar}`);

test.for([
  [
    [0, 1, 2],
    [0, 4, 5],
  ],
  [
    [4, 1, 2],
    [4, 1, 5],
  ],
  [
    [0, 1, 5],
    [0, 4, 5],
  ],
  [
    [5, 4, 2],
    [5, 4, 2],
  ],
])('seats that picked %j start as %j', ([picked, starting]) => {
  const seats = picked.map((avatar) => ({ avatar }));
  expect(startingAvatars({ seatLimit: 6, opponents: 2 }, seats)).toEqual(starting);
});

test('a host who picks the opposing figure becomes the last seat, and stays host', async () => {
  const { server, wall, id, token, host, guest } = await lobby(1, 1);
  expect(await host.ask('pickAvatar', { avatar: 5 })).toEqual(refused('noSuchAvatar'));
  expect(await host.ask('pickAvatar', { avatar: 4 })).toEqual(OK);
  expect(await host.ask('start')).toEqual(OK);
  await guest.settle();
  expect(lineUp(guest)).toEqual(['Grace 1', 'Agar 2', 'Ada 4']);
  expect(ofSeats(guest, 'connected')).toEqual([true, false, true]);
  expect(host.seat).toMatchObject({ seat: 2, view: { seat: 2 } });
  expect(guest.seat).toMatchObject({ seat: 0, view: { seat: 0 } });
  expect(await host.play(add(1), 'round 1')).toEqual(OK);
  expect(host.board.added).toEqual([2]);

  wall.advance(5000);
  expect(await guest.ask('pause')).toEqual(refused('notHost'));
  const back = await (await server.restart()).connect(id, token);
  expect([back.seat.seat, back.table.host]).toEqual([2, 2]);
});

test('an owner who is away at the start gets the table back in their new seat', async () => {
  const { server, wall, id, token, host, guest } = await lobby(1);
  await host.ask('pickAvatar', { avatar: 4 });
  await host.drop(guest);
  wall.advance(5000);
  expect(await guest.ask('start')).toEqual(OK);
  expect(guest.table.host).toBe(0);
  await server.connect(id, token);
  await guest.until(() => guest.table.host === 1);
});

test('a place that nobody picked goes to the last seated, be it a bot', async () => {
  const { host } = await lobby(2, 2);
  await host.ask('pickAvatar', { avatar: 5 });
  await host.ask('start');
  expect(lineUp(host)).toEqual(['Grace 1', 'Agar 2', 'Beaker 4', 'Ada 5']);
});

test('the host can put any two of a full table on the opposing side, and a rematch keeps them', async () => {
  const { server, wall, token, host, guest } = await lobby(2, 4);
  expect(await host.ask('addBot')).toEqual(refused('full'));
  expect(await host.ask('oppose', { seat: 2, name: 'Agar' })).toEqual(OK);
  expect(await host.ask('oppose', { seat: 1 })).toEqual(OK);
  await host.ask('start');
  const six = ['Ada 0', 'Beaker 3', 'Cobalt 2', 'Dewar 1', 'Agar 4', 'Grace 5'];
  expect(lineUp(host)).toEqual(six);

  wall.advance(ROUNDS * ROUND_MS);
  for (const player of [host, guest]) {
    await player.until(() => player.table.status === 'ended');
    expect(await player.ask('rematch')).toEqual(OK);
  }
  const next = await server.connect(host.seat.rematch, token);
  expect([next.table.status, lineUp(next)]).toEqual(['playing', six]);
});

test('only the host changes sides for others, in the lobby of a game that has sides', async () => {
  const { host, guest } = await lobby(1);
  expect(await guest.ask('oppose', { seat: 0 })).toEqual(refused('notHost'));
  expect(await host.ask('oppose', { seat: 7 })).toEqual(refused('noSuchSeat'));
  expect(await host.ask('oppose', { seat: 1, name: 'Eve' })).toEqual(refused('seatChanged'));
  await host.ask('pickAvatar', { avatar: 4 });
  await host.ask('setOptions', { options: { seats: 4, opponents: 0 } });
  expect(lineUp(host)).toEqual(['Ada 0', 'Grace 1']);
  expect(await host.ask('oppose', { seat: 1 })).toEqual(refused('noOpponents'));
  await host.ask('start');
  expect(await host.ask('oppose', { seat: 1 })).toEqual(refused('started'));
});

test('a game does not start with nobody to oppose', async () => {
  const { host } = await lobby(2);
  expect(await host.ask('start')).toEqual(refused('oneSided'));
  expect(lineUp(host)).toEqual(['Ada 0', 'Grace 1']);
});

test('a lone player starts with the options that the game settles on, unless they chose to oppose', async () => {
  const { server } = await variedServer({ games: [turnTally] });
  const { id, token } = await server.createTable({ game: 'tally', options: { opponents: 1 } });
  const host = await server.connect(id, token);
  const sides = ({ table }) => [table.opponents, table.opponentsAtStart];
  expect(sides(host)).toEqual([1, 0]);

  await host.ask('pickAvatar', { avatar: 2 });
  expect(await host.ask('start')).toEqual(refused('oneSided'));
  expect(sides(host)).toEqual([1, 1]);

  await host.ask('pickAvatar', { avatar: 1 });
  expect(await host.ask('start')).toEqual(OK);
  expect([sides(host), lineUp(host)]).toEqual([[0, 0], ['Ada 1']]);
  expect(await host.play(add(1), 'round 1')).toEqual(OK);
  expect(host.table.status).toBe('ended');
});
