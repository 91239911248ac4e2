import { expect, test } from 'vitest';
import { afterTheVirus } from '#server/games/after-the-virus/game.ts';
import { position, TestGame, times } from '../support/game.ts';

const FIVE = 'survivor survivor survivor survivor safeHouse';

test('AV-19 AV-41 vector 24: Done scouts with the rest of the hand, and is refused under attack', () => {
  const { me } = position({ hand: 'run run', areaDeck: 'pub' }, {}).done();
  expect(me).toMatchObject({ scouted: ['pub'], discard: ['run', 'run-2'], hand: [], done: true });
  expect(position({ attackers: '1' }).refusal({ type: 'done', done: true })).toBe('hasAttackers');
});

test('AV-19 a player who is done may still help, and may withdraw', () => {
  const game = position({ prepared: 'bearTrap' }, { attackers: '2' }).done();
  game.use('bearTrap', { seat: 1, targets: times('zombie2', 2) });
  expect([game.me.done, game.board.turn]).toEqual([true, 1]);
  expect(game.send({ type: 'done', done: false }).done(1).board.turn).toBe(1);
  expect(game.done().board.turn).toBe(2);
});

test('AV-18 vector 25: the second shot at one zombie is refused, and pays nothing', () => {
  const game = position({ prepared: 'revolver+run', attackers: '1' }, { prepared: 'revolver+run' });
  const shot = { seat: 0, targets: ['zombie1'], ammo: ['run'] };
  expect(game.useRefusal('revolver', shot, 1)).toBeUndefined();
  expect(game.use('revolver', shot).useRefusal('revolver', shot, 1)).toBe('targetGone');
});

test('AV-18 no command of a team-mate changes my stage, in whole games', () => {
  let [before, checked] = [undefined, 0];
  TestGame.start(3).playOn(({ board }) => {
    for (const [seat, { moves }] of board.players.entries()) {
      if (before?.turn !== board.turn || before.players[seat].moves !== moves) continue;
      expect(afterTheVirus.stage(board, seat)).toBe(afterTheVirus.stage(before, seat));
      checked += 1;
    }
    before = board;
  });
  expect(checked).toBeGreaterThan(100);
});

test('AV-18 a pending choice blocks its chooser and what is aimed at them, and nothing else', () => {
  const game = position(
    { prepared: 'bicycle', unprepared: 'bulldozer', hand: 'run run run', attackers: '1' },
    { hand: 'run pub' },
  );
  game.prepare('bulldozer', ['run', 'run-2', 'run-3']);
  expect(game.refusal({ type: 'takeAttack', card: 'zombie1', slot: 'leg' })).toBe('choiceFirst');
  expect(game.useRefusal('run', { seat: 0, targets: ['zombie1'] }, 1)).toBe('mateChoosing');
  expect(game.refusal({ type: 'play', card: 'pub' }, 1)).toBeUndefined();
});

test('AV-20 undo is off by default, and stops at a revealed card or a team-mate', () => {
  const layout = { hand: 'pub run crow bicycle', attackers: '1 1' };
  const [play, undo] = [{ type: 'play', card: 'pub' }, { type: 'undo' }];
  expect(position(layout).send(play).refusal(undo)).toBe('noUndo');
  const game = position({ ...layout, options: { undo: true } }, { hand: 'run' });
  const before = game.me;
  game.send(play).take('zombie1', 'leg').send(undo).send(undo);
  expect(game.me).toEqual({ ...before, moves: 4 });
  expect(game.copy().send(play).send({ type: 'scout', card: 'crow' }).refusal(undo)).toBe(
    'nothingToUndo',
  );
  expect(
    game
      .send(play)
      .use('run', { seat: 0, targets: ['zombie1'] }, 1)
      .refusal(undo),
  ).toBe('nothingToUndo');
  expect(game.refusal(undo, 1)).toBe('nothingToUndo');
});

test('AV-21 vector 15: the goal banks nothing, and must be met by all at once', () => {
  const ready = {
    prepared: 'harpoon bearTrap lookout crow spikePit fireAxe',
    deck: FIVE,
    options: { mission: '1B' },
  };
  const short = { ...ready, prepared: 'harpoon lookout' };
  expect(position(short, ready).done().done(1).board).toMatchObject({ turn: 2, phase: 'acting' });
  const won = position(ready, ready).done().done(1);
  expect(afterTheVirus.outcome(won.state)).toEqual({ winners: [0, 1] });
});

test('AV-22 AV-43 vector 12: the third wound kills, and everyone loses', () => {
  const game = position({ attackers: '1', has: { wounds: ['leg', 'arm'] } }, {}).take(
    'zombie1',
    'brain',
  );
  expect(game.board.ending).toEqual({ cause: 'death', seat: 0 });
  expect(afterTheVirus.outcome(game.state)).toEqual({ winners: [] });
  expect(game.refusal({ type: 'done', done: true }, 1)).toBe('ended');
});

test('AV-58 vector 28: the goal is tested before the deadline', () => {
  const last = (saved) => ({ turn: 12, options: { mission: '4C' }, has: { saved } });
  expect(position(last(20), last(20)).done().done(1).board.ending.cause).toBe('goal');
  expect(position(last(20), last(0)).done().done(1).board.ending.cause).toBe('deadline');
});

test('AV-60 conceding takes everyone, and can be withdrawn', () => {
  const concede = (conceding) => ({ type: 'concede', conceding });
  const game = position({}, {}).send(concede(true)).send(concede(false)).send(concede(true), 1);
  expect(game.board.ending).toBeUndefined();
  expect(game.send(concede(true)).board.ending).toEqual({ cause: 'conceded' });
});

test('AV-6 AV-61 any mission can be picked, and the next is offered after a win alone', () => {
  const { nextOptions, winOf } = afterTheVirus.campaign;
  const won = position({
    turn: 12,
    options: { mission: '4C', difficulty: 'harder' },
    has: { saved: 20 },
  }).done();
  expect(nextOptions(won.options, won.state)).toEqual({ ...won.options, mission: '4D' });
  expect(winOf(won.state, 0)).toBe('4C ranger harder');
  const lost = position({ turn: 12, options: { mission: '4C' } }).done();
  expect([nextOptions(lost.options, lost.state), winOf(lost.state, 0)]).toEqual([
    lost.options,
    undefined,
  ]);
});
