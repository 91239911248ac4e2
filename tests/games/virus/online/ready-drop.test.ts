import { expect, test } from 'vitest';
import { RESUME_MS } from '#shared/table/waiting.ts';
import { OK, ofSeats } from '#tests/support/tally-table.ts';
import { B, position } from '../support/scenario.ts';
import { playAccepted, served, suggestion } from '../support/served.ts';

const atReadyCheck = () => served(position('[A B]-[ ]').playTo('ready'));

/** The guest has said ready and dropped, and the host has yet to say it. */
async function readyAndGone() {
  const table = await atReadyCheck();
  const [host, guest] = table.players;
  await playAccepted(guest, suggestion(guest));
  await guest.drop(host);
  expect(host.table.status).toBe('playing');
  const startClock = () => playAccepted(host, suggestion(host)).then(() => host.settle());
  return { ...table, host, startClock };
}

test('the clock does not run without a player who dropped after saying ready', async () => {
  const { host, startClock, rejoin, wait } = await readyAndGone();
  await startClock();
  expect([host.board.phase, host.table.status]).toEqual(['countdown', 'paused']);
  expect(host.table.seats[B]).toMatchObject({ dropped: true, dropPauses: 1 });
  await rejoin(B);
  await wait(RESUME_MS);
  expect(host.table.status).toBe('playing');
});

test('the host may go on without them', async () => {
  const { host, startClock } = await readyAndGone();
  await startClock();
  expect(await host.ask('resume')).toEqual(OK);
  await host.settle();
  expect([host.table.status, ofSeats(host, 'dropPauses')]).toEqual(['playing', [0, 1]]);
});

test('nothing pauses if they are back before the clock starts', async () => {
  const { host, startClock, rejoin } = await readyAndGone();
  await rejoin(B);
  await startClock();
  expect([host.board.phase, host.table.status]).toEqual(['countdown', 'playing']);
});

test('nor for one who never said ready, and whom the others chose to start without', async () => {
  const { players, wait } = await atReadyCheck();
  const [host, guest] = players;
  await guest.drop(host);
  await playAccepted(host, suggestion(host));
  await wait(20_000);
  await playAccepted(host, 'hurry');
  await host.settle();
  expect([host.board.phase, host.table.status]).toEqual(['countdown', 'playing']);
});
