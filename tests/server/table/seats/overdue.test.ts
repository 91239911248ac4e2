import { expect, test } from 'vitest';
import { OVERDUE_MINUTES } from '#shared/table/waiting.ts';
import { add } from '#tests/support/tally.ts';
import { OK, refused, startTwo, variedServer } from '#tests/support/tally-table.ts';

const PATIENCE_MS = OVERDUE_MINUTES * 60_000;

/** The host has moved, and the game waits for the guest. */
async function waitingForGuest() {
  const running = await variedServer();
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

test('time away or paused does not count', async () => {
  const { server, id, guestToken, host, guest, overdueAfter } = await waitingForGuest();
  await guest.drop(host);
  expect(await overdueAfter(PATIENCE_MS)).toEqual([false, false]);
  await server.connect(id, guestToken);
  await host.ask('pause');
  await overdueAfter(PATIENCE_MS);
  await host.ask('resume');
  expect(await overdueAfter(PATIENCE_MS - 1)).toEqual([false, false]);
  expect(await overdueAfter(1)).toEqual([false, true]);
});
