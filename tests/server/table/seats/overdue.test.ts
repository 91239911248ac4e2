import { expect, test } from 'vitest';
import { HOST_GRACE_MS } from '#server/table/seats/presence.ts';
import { PACE_MINUTES } from '#shared/table/waiting.ts';
import { begin, visitors } from '#tests/support/evening.ts';
import { add, variedTally } from '#tests/support/tally.ts';
import { failed, OK, refused, startTwo, variedServer } from '#tests/support/tally-table.ts';

const PATIENCE_MS = PACE_MINUTES.live * 60_000;

/** The host has moved, and the game waits for the guest. */
async function waitingForGuest(setup = {}) {
  const running = await variedServer(setup);
  const table = await startTwo(running.server, { options: { untimed: true } });
  await table.host.play(add(1), 'round 1');
  const overdueAfter = async (milliseconds) => {
    running.wall.advance(milliseconds);
    await table.host.clock();
    return table.host.table.seats.map(({ overdue }) => overdue === true);
  };
  return { ...running, ...table, overdueAfter };
}

test('a bot can stand in for a connected player who keeps an untimed game waiting', async () => {
  const { wall, host, guest, overdueAfter } = await waitingForGuest();
  expect(await overdueAfter(PATIENCE_MS - 1)).toEqual([false, false]);
  expect(await host.ask('standIn', { seat: 1 })).toEqual(refused('notAway'));
  expect(await overdueAfter(1)).toEqual([false, true]);
  expect(await guest.ask('standIn', { seat: 0 })).toEqual(refused('notAway'));

  expect(await host.ask('standIn', { seat: 1 })).toEqual(OK);
  wall.advance(1000);
  await host.until(() => host.board.round === 2);
  expect(await guest.ask('takeBack')).toEqual(OK);
  expect(await host.ask('standIn', { seat: 1 })).toEqual(refused('notAway'));
});

test('a player’s own move begins the wait again, and nothing that the others do', async () => {
  const { host, guest, overdueAfter } = await waitingForGuest();
  await overdueAfter(PATIENCE_MS);
  await guest.play({ type: 'roll' }, 'round 1');
  expect(await overdueAfter(PATIENCE_MS - 1)).toEqual([false, false]);
  await host.play({ type: 'roll' }, 'round 1');
  expect(await overdueAfter(1)).toEqual([false, true]);
});

test('time paused does not count', async () => {
  const { host, overdueAfter } = await waitingForGuest();
  await host.ask('pause');
  await overdueAfter(PATIENCE_MS);
  await host.ask('resume');
  expect(await overdueAfter(PATIENCE_MS - 1)).toEqual([false, false]);
  expect(await overdueAfter(1)).toEqual([false, true]);
});

test.for(['live', 'day', 'threeDays'])(
  'at the pace %s, one who is away keeps all their time, through a restart',
  async (pace) => {
    const { server, wall, id, token, host, guest } = await waitingForGuest();
    expect(await guest.ask('setPace', { pace })).toEqual(refused('notHost'));
    await host.ask('setPace', { pace });
    await guest.drop(host);
    expect(await host.ask('standIn', { seat: 1 })).toEqual(refused('tooSoon'));
    await server.close();
    wall.advance(PACE_MINUTES[pace] * 60_000 - 1);
    const back = await (await server.restart()).connect(id, token);
    expect(await back.ask('standIn', { seat: 1 })).toEqual(refused('tooSoon'));
    wall.advance(1);
    await back.until(() => back.table.seats[1].overdue);
    expect(await back.ask('standIn', { seat: 1 })).toEqual(OK);
  },
);

test('with no pace nobody can be replaced or hurried, and the pace cannot be quickened in play', async () => {
  const games = [{ ...variedTally, decidesForOthers: ({ type }) => type === 'roll' }];
  const { host, guest, overdueAfter } = await waitingForGuest({ games });
  await host.ask('setPace', { pace: 'none' });
  expect(await overdueAfter(1000 * PATIENCE_MS)).toEqual([false, false]);
  expect(await host.play({ type: 'roll' }, 'round 1')).toEqual(refused('tooSoon'));
  expect(await host.ask('setPace', { pace: 'day' })).toEqual(refused('paceOnlySlower'));
  expect(await guest.ask('standIn')).toEqual(OK);
});

test('whoever hosts for an absent owner cannot get round the pace', async () => {
  const { server, wall } = await variedServer();
  const devices = await visitors(server, 3);
  const { id, players } = await begin(devices, { options: { untimed: true } });
  const [owner, acting, away] = players;
  await owner.drop(acting);
  await away.drop(acting);
  wall.advance(HOST_GRACE_MS);
  await acting.until(() => acting.table.host === 1);
  for (const type of ['remove', 'block'])
    expect(await acting.ask(type, { seat: 2 })).toEqual(refused('tooSoon'));
  expect(await devices[1].makeCode(id, { seat: 2 })).toMatchObject(failed(409, 'tooSoon'));
  expect(await acting.ask('setPace', { pace: 'none' })).toEqual(refused('ownerOnly'));
  wall.advance(PATIENCE_MS);
  expect((await devices[1].makeCode(id, { seat: 2 })).status).toBe(201);
  expect(await acting.ask('remove', { seat: 2 })).toEqual(OK);
});

test('a returning player is told how much has happened since their last move, and a reload tells nothing', async () => {
  const { server, id, token, host, guest } = await waitingForGuest();
  await host.drop(guest);
  await guest.play({ type: 'whisper', to: 1 }, 'round 1');
  await guest.play({ type: 'whisper', to: 0 }, 'round 1');
  const missedBy = async (at) => {
    const back = await at.connect(id, token);
    await back.clock();
    await back.room.leave();
    return back.received('missed');
  };
  expect([await missedBy(server), await missedBy(server)]).toEqual([[1], []]);
  expect(await missedBy(await server.restart())).toEqual([1]);
});
