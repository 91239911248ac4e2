import { expect, test } from 'vitest';
import { RESUME_MS } from '#shared/table/waiting.ts';
import { add, ROUND_MS } from '#tests/support/tally.ts';
import { OK, refused, tallyGame, tallyLobby, tallyTrio } from '#tests/support/tally-table.ts';

const THINKING_MS = 1000;

test('any player lets a bot stand in for one who dropped, who takes the seat back', async () => {
  const { server, wall, id, guestToken, host, guest, third } = await tallyTrio();
  await host.ask('start');
  await guest.drop(third);
  expect(await third.ask('standIn', { seat: 1 })).toEqual(OK);
  wall.advance(RESUME_MS);
  await third.until(() => third.table.status === 'playing');
  wall.advance(THINKING_MS);
  await third.until(() => third.board.added.includes(1));

  const back = await server.connect(id, guestToken);
  expect(back.seat).toEqual(guest.seat);
  expect(await back.play({ type: 'roll' }, 'round 1')).toEqual(refused('botPlaying'));
  expect(await back.ask('takeBack')).toEqual(OK);
  wall.advance(ROUND_MS);
  expect(await back.play(add(5), 'round 2')).toEqual(OK);
});

test('nobody puts a bot in the seat of a player who is there, of a bot, or of nobody', async () => {
  const { host } = await tallyLobby();
  await host.ask('addBot');
  await host.ask('start');
  expect(await host.ask('standIn', { seat: 1 })).toEqual(refused('notAway'));
  for (const seat of [2, 9]) {
    expect(await host.ask('standIn', { seat })).toEqual(refused('notAPlayer'));
  }
});

test('a player whose bot is standing in can go without stopping the game', async () => {
  const { host, guest } = await tallyGame();
  await guest.ask('standIn');
  await guest.drop(host);
  expect([host.table.status, host.table.seats[1].dropPauses]).toEqual(['playing', 0]);
});

test('removing the player who dropped lets the game go on', async () => {
  const { wall, host, guest } = await tallyGame();
  await guest.drop(host);
  await host.ask('remove', { seat: 1 });
  wall.advance(RESUME_MS);
  expect(await host.play(add(1), 'round 1')).toEqual(OK);
});
