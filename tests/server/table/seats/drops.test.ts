import { expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { DROP_PAUSES, RESUME_MS } from '#shared/table/waiting.ts';
import { add, ROUND_MS, tallyWithClock } from '#tests/support/tally.ts';
import { OK, ofSeats, refused, tallyGame, tallyTrio } from '#tests/support/tally-table.ts';

async function statusAfter(wall, milliseconds, witness) {
  wall.advance(milliseconds);
  await witness.settle();
  return witness.table.status;
}

/** The guest drops and returns until the game will not pause for them again. */
async function useUpPauses({ server, wall, id, guestToken, host, guest }) {
  let playing = guest;
  for (const _ of range(DROP_PAUSES)) {
    await playing.drop(host);
    expect(host.table.status).toBe('paused');
    playing = await server.connect(id, guestToken);
    expect(await statusAfter(wall, RESUME_MS, host)).toBe('playing');
  }
  return playing;
}

test('a drop stops the clock, which goes on a moment after the player is back', async () => {
  const { server, wall, id, guestToken, host, guest } = await tallyGame();
  wall.advance(4000);
  await guest.drop(host);
  expect(host.table.seats[1]).toMatchObject({ connected: false, dropped: true, dropPauses: 1 });
  expect(await statusAfter(wall, 5 * ROUND_MS, host)).toBe('paused');
  expect(await host.play(add(1), 'round 1')).toEqual(refused('paused'));

  await server.connect(id, guestToken);
  expect(await statusAfter(wall, RESUME_MS - 1, host)).toBe('paused');
  expect(await statusAfter(wall, 1, host)).toBe('playing');
  expect(await host.clock()).toEqual({ time: 4000, running: true });
  expect(ofSeats(host, 'dropped')).toEqual([false, false]);
});

test('a player’s third drop pauses nothing, and leaves the others their own two', async () => {
  const table = await tallyGame();
  const { server, id, guestToken, host } = table;
  await (await useUpPauses(table)).drop(host);
  expect([host.table.status, ofSeats(host, 'dropPauses')]).toEqual(['playing', [0, 2]]);

  const back = await server.connect(id, guestToken);
  await host.drop(back);
  expect([back.table.status, ofSeats(back, 'dropPauses')]).toEqual(['paused', [1, 2]]);
});

test('the game always pauses for the last person at the table', async () => {
  const table = await tallyGame();
  const guest = await useUpPauses(table);
  const spectator = await table.server.connect(table.watchId);
  await table.host.ask('standIn');
  await table.host.drop(guest);
  expect(guest.table.status).toBe('playing');
  await guest.room.leave();
  await spectator.until(() => spectator.table.status === 'paused');
});

test('a second drop before the game has gone on is the same pause', async () => {
  const { server, wall, id, guestToken, host, guest } = await tallyGame();
  await guest.drop(host);
  await (await server.connect(id, guestToken)).drop(host);
  expect(await statusAfter(wall, RESUME_MS, host)).toBe('paused');
  expect(ofSeats(host, 'dropPauses')).toEqual([0, 1]);
});

test('the game waits for all who dropped', async () => {
  const { server, wall, id, guestToken, thirdToken, host, guest, third } = await tallyTrio();
  await host.ask('start');
  await guest.drop(host);
  await third.drop(host);
  await server.connect(id, guestToken);
  expect(await statusAfter(wall, RESUME_MS, host)).toBe('paused');
  await server.connect(id, thirdToken);
  expect(await statusAfter(wall, RESUME_MS, host)).toBe('playing');
});

test('a drop while no clock runs pauses nothing and is not counted', async () => {
  const { host, guest } = await tallyGame({ games: [tallyWithClock({ isRacing: () => false })] });
  await guest.drop(host);
  expect([host.table.status, ofSeats(host, 'dropPauses')]).toEqual(['playing', [0, 0]]);
});

test('dropping and returning does not end a pause that the host called', async () => {
  const { server, wall, id, guestToken, host, guest } = await tallyGame();
  await host.ask('pause');
  await guest.drop(host);
  await server.connect(id, guestToken);
  expect(await statusAfter(wall, RESUME_MS, host)).toBe('paused');
  expect(ofSeats(host, 'dropPauses')).toEqual([0, 0]);
});

test('the host may go on without a player who dropped', async () => {
  const { host, guest } = await tallyGame();
  await guest.drop(host);
  expect(await host.ask('resume')).toEqual(OK);
  expect(await host.play(add(1), 'round 1')).toEqual(OK);
  expect(host.table.seats[1]).toMatchObject({ connected: false, dropped: false, bot: false });
});
