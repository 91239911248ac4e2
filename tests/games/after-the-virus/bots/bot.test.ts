import { expect, test } from 'vitest';
import { afterTheVirus } from '#server/games/after-the-virus/game.ts';
import { MISSION_IDS } from '#shared/games/after-the-virus/content/missions.ts';
import { position, TestGame } from '../support/game.ts';

const botAt = ({ board }, seat, people = []) =>
  afterTheVirus.bot(board, { seat }, { now: 0, people, standIn: false });
const DYING = { attackers: '2', has: { wounds: ['leg', 'arm'] } };

test.each(MISSION_IDS)('bots play %s to its end with legal commands', (mission) => {
  const players = (MISSION_IDS.indexOf(mission) % 3) + 1;
  expect(TestGame.start(players, { mission }, mission).playOn().board.turn).toBeGreaterThan(2);
});

test('a bot saves a team-mate before it builds', () => {
  const game = position(DYING, { hand: 'run survivor', unprepared: 'lookout' });
  expect(botAt(game, 1, [0])).toMatchObject({ type: 'use', card: 'run', seat: 0 });
});

test('a bot leaves a team-mate who can manage, unless they call for help', () => {
  const game = position({ hand: 'run', attackers: '2' }, { hand: 'run' });
  expect(botAt(game, 1, [0]).seat).not.toBe(0);
  expect(botAt(game.send({ type: 'call', call: 'help' }), 1, [0]).seat).toBe(0);
});

test('a bot in trouble calls a person who can help, and waits until they are done', () => {
  const game = position({ hand: 'run' }, DYING);
  expect(botAt(game, 1, [0])).toEqual({ type: 'call', call: 'help' });
  expect(botAt(game.send({ type: 'call', call: 'help' }, 1), 1, [0])).toBeUndefined();
  expect(botAt(game.done(), 1, [0]).type).toBe('takeAttack');
});

test('a bot finds the way out that takes several cards', () => {
  const game = position({ ...DYING, hand: 'luckyFind', scouted: 'bearTrap' }).playOn(
    ({ me }) => me.attackers.length === 0,
  );
  expect(game.board.ending).toBeUndefined();
});

test('bots let people choose first, and give up only with them', () => {
  const game = TestGame.open(2);
  expect(botAt(game, 1, [0])).toBeUndefined();
  expect(botAt(game.send({ type: 'choose', character: 'medic' }), 1, [0]).type).toBe('choose');
  expect(botAt(game.send({ type: 'concede', conceding: true }), 1, [0])).toEqual({
    type: 'concede',
    conceding: true,
  });
});
