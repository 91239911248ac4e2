import { expect, test } from 'vitest';
import { necroVirus } from '#server/games/necro-virus/game.ts';
import { position } from '../support/game.ts';

const outcomeOf = ({ state }) => necroVirus.outcome(state);
const real = (mission, layout) => position({ map: 'real', options: { mission }, ...layout });
const concede = { type: 'concede', conceding: true };

test.each([
  ['G7', 46],
  ['A5', 31],
])('NV-60 vector 15: with the fourth Survivor at %s, Mission 1 scores %i', (boris, score) => {
  const game = real('beginning', {
    hans: 'G7',
    tina: 'G7',
    amara: 'G7',
    boris,
    depot: { ammo: 6 },
    board: { round: 15 },
  }).arrange(({ board }) => {
    board.players[0].kills = 5;
  });
  expect(outcomeOf(game.toZombies())).toEqual({ winners: [0], scores: [score, 6] });
});

test('NV-63 a tie is shared, and Airdrop scores the living and the cargo', () => {
  const last = { hans: 'A1', tina: 'I9 1', cargo: ['A1'], cards: ['hidden'], board: { round: 12 } };
  expect(outcomeOf(position(last).toZombies())).toEqual({ winners: [0, 1], scores: [5, 5] });
  expect(outcomeOf(position(last).act('scrounge').toZombies()).scores).toEqual([10, 5]);
});

test('NV-63 NV-65 in Turf a worked tile is taken from the other team, and the team’s scores are added', () => {
  const game = real('turf', { seats: 4, hans: 'G7', board: { round: 12 } }).arrange(({ board }) => {
    board.claims = [
      { tile: 84, seat: 1 },
      { tile: 32, seat: 2 },
      { tile: 80, seat: 3 },
    ];
  });
  expect(game.act('work').hans.detected).toBe(true);
  expect(outcomeOf(game.toZombies())).toEqual({ winners: [0, 2], scores: [1, 0, 1, 1] });
});

test('the Lesson needs its pockets, and everyone inside', () => {
  const ending = (tina, emptied) =>
    real('lesson', { seats: 1, hans: 'H7', tina, board: { round: 8 } })
      .arrange(({ board }) => {
        board.players[0].emptied = board.quota + emptied;
      })
      .toZombies().board.ending;
  expect([ending('H7', 0), ending('G7', 0).cause, ending('H7', -1).cause]).toEqual([
    { cause: 'goal', winners: [0] },
    'rounds',
    'rounds',
  ]);
});

test('Relay needs its tiles worked, once each, and a Survivor inside for each player', () => {
  const game = real('relay', {
    seats: 1,
    hans: 'C3',
    tina: 'I9',
    amara: 'C3',
    board: { quota: 1 },
  });
  expect(game.copy().toZombies().board.ending).toBeUndefined();
  expect(game.act('work').actRefusal('work', {}, 'amara')).toBe('noWork');
  expect(game.toZombies().board.ending.cause).toBe('goal');
});

test('Convoy’s first cargo is a vehicle, and it needs the Fuel and two riders on the exit', () => {
  const game = real('convoy', {
    seats: 1,
    hans: 'G3',
    tina: 'G3',
    cargo: ['G3'],
    cards: ['keepSearching'],
    board: { quota: 6 },
  }).arrange(({ board }) => {
    board.cargo[0].isVehicle = true;
  });
  game
    .act('scrounge')
    .toZombies()
    .act('drive', { path: ['G2', 'G1'] });
  expect(
    game
      .copy()
      .arrange(({ board }) => board.quota++)
      .toZombies().board.ending,
  ).toBeUndefined();
  expect(game.toZombies().board.ending.cause).toBe('goal');
});

test('NV-67 one who resigns leaves and ranks last, even in mid-question, and the last one wins', () => {
  const game = position({
    seats: 3,
    hans: 'A2 detected',
    tina: 'I9 1',
    amara: 'I1 2',
    zombies: 'C2',
    asked: ['horde'],
  }).toZombies();
  game.send(concede, 1);
  expect([game.tina, game.where('z1'), game.board.round, game.refusal('endTurn', 1)]).toEqual([
    undefined,
    'B1',
    2,
    'resigned',
  ]);
  expect(outcomeOf(game.send(concede, 0)).winners).toEqual([2]);
});

test('NV-67 a team concedes when both agree', () => {
  const game = real('turf', { seats: 4, hans: 'G7' }).send(concede, 0).send(concede, 1);
  expect(game.board.ending).toBeUndefined();
  expect(outcomeOf(game.send(concede, 3)).winners).toEqual([0, 2]);
});

test('NV-68 with re-entry, a player who is out draws a new Survivor for 5 points', () => {
  const game = position({
    map: 'real',
    options: { mission: 'beginning', reentry: true },
    hans: 'A1',
  }).send('endTurn');
  expect(game.tina).toMatchObject({ seat: 1, tile: game.board.players[1].start, points: 4 });
  expect(outcomeOf(game.send(concede, 0)).scores).toEqual([0, -5]);
  expect(
    position({ map: 'real', options: { mission: 'beginning' }, hans: 'A1' }).send('endTurn').tina,
  ).toBeUndefined();
});
