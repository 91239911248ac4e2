import { expect, test } from 'vitest';
import { HOST_GRACE_MS } from '#server/table/seats/presence.ts';
import { OK, ofSeats, refused } from '#tests/support/tally-table.ts';
import { A, B, position, scenario } from '../support/scenario.ts';
import { playAccepted, served, virusLobby } from '../support/served.ts';

const HOUR_MS = 3_600_000;

test('a lobby outlives its host’s tab: its link seats, another starts, the host returns', async () => {
  const { server, id, players, rejoin, wait } = await virusLobby(2);
  const [host, guest] = players;
  await host.drop(guest);
  await wait(HOST_GRACE_MS);
  await server.sit(id, 'Alan');
  expect(await guest.ask('start')).toEqual(OK);
  expect([ofSeats(guest, 'name'), guest.board.heroes.length]).toEqual([
    ['Ada', 'Grace', 'Alan'],
    3,
  ]);

  const back = await rejoin(A);
  await back.until(() => back.table.host === A);
  expect([back.seat.view.seat, await back.ask('pause')]).toEqual([A, OK]);
});

test('a host who goes in mid-clock leaves a paused game that another can resume', async () => {
  const { players, rejoin, wait } = await served(scenario('[A B]-[ ]'));
  const [host, guest] = players;
  await host.drop(guest);
  expect([guest.table.status, await guest.ask('resume')]).toEqual(['paused', refused('notHost')]);
  await wait(HOST_GRACE_MS);
  expect(await guest.ask('resume')).toEqual(OK);
  await playAccepted(guest, { type: 'move', to: '2,1' });

  const back = await rejoin(A);
  await playAccepted(back, { type: 'move', to: '2,1' });
  await back.until(() => back.table.host === A);
});

test('a host who pauses and goes does not lock the others in', async () => {
  const { players, wait } = await served(position('[A B]'));
  const [host, guest] = players;
  await host.ask('pause');
  await host.drop(guest);
  await wait(HOST_GRACE_MS);
  expect([guest.table.host, await guest.ask('resume')]).toEqual([B, OK]);
});

test('a game that everyone has closed is there an hour later, for whoever is first', async () => {
  const game = scenario('[A B]-[ ]');
  const { wall, players, spectator, rejoin, wait } = await served(game);
  await players[A].drop(players[B]);
  await players[B].room.leave();
  await spectator.until(() => spectator.table.seats[B].dropped);
  await spectator.room.leave();
  wall.advance(HOUR_MS);

  const guest = await rejoin(B);
  await wait(HOST_GRACE_MS);
  expect(await guest.ask('resume')).toEqual(OK);
  expect([guest.board, await guest.clock()]).toEqual([
    game.board,
    { time: game.now, running: true },
  ]);
});
