import { expect, it } from 'vitest';
import { bossDamageOf, offeredOutcomes } from '#client/games/virus/combat/boss-damage.ts';
import { boardBefore } from '#client/games/virus/effects/rewind.ts';
import { travelsBetween } from '#client/games/virus/effects/travels.ts';
import { logWords } from '#client/games/virus/log/words.ts';
import { describeExits, describeRoom } from '#client/games/virus/map/descriptions.ts';
import { drawnOpenings } from '#client/games/virus/map/layers/walls.ts';
import { scenarioOf } from '#client/games/virus/mission/scenarios.ts';
import { roundOf } from '#shared/games/virus/combat/combat.ts';
import { openingsOf } from '#shared/games/virus/map/openings.ts';
import { A, B, bossWith, position, scenario, TestGame } from '../support/scenario.ts';

const nameOf = (seat) => ['Ada', 'Grace', 'Alan'][seat];
const linesOf = (board, cell) => describeRoom(board, cell, nameOf, board.heroes[A]);

it('VV-24 each of two walls that meet is drawn, and so is an opening that faces a wall', () => {
  const { board } = position('[start A]-[red] [blue]- [green]-');
  expect(['1,0', '2,0', '3,0'].map((cell) => drawnOpenings(board, cell))).toEqual([
    openingsOf(['west']),
    openingsOf([]),
    openingsOf(['east']),
  ]);
  expect(linesOf(board, '2,0')).toContain('Its opening to the east faces a wall, and is closed.');
});

it('a room that slides is seen to travel, and rewinds with all who are in it', () => {
  const map = `
                  |
    [start B]-[red rotating A antidote]-
                  |`;
  const game = scenario(map, { rotating: true }).playTo('slideRoom').forgetFacts();
  const before = game.board;
  const { cell: to } = game.prompt(before.lead).options[0];
  const after = game.answer(before.lead, { cell: to }).board;
  expect(travelsBetween(before, after)).toEqual([{ kind: 'slide', from: '1,0', to }]);
  const { rooms, heroes, antidote } = boardBefore(after, game.facts('roomSlid'));
  expect([rooms, heroes[A].cell, antidote]).toEqual([before.rooms, '1,0', { cell: '1,0' }]);
});

it('a teleport is a jump and is logged, but a walk between teleport rooms is neither', () => {
  const map = '[start]-[red teleport A]-[blue teleport] [green teleport]';
  const game = scenario(map, { teleport: true });
  const first = game.board;
  const second = game.move(A, 'east').board;
  const third = game.send(A, { type: 'teleport', to: '3,0' }).board;
  const fourth = game.send(A, { type: 'teleport', to: '1,0' }).board;
  expect(travelsBetween(first, second)).toEqual([]);
  expect(travelsBetween(second, third)).toEqual([{ kind: 'jump', from: '2,0', to: '3,0' }]);
  expect(travelsBetween(third, fourth)).toEqual([{ kind: 'jump', from: '3,0', to: '1,0' }]);
  expect(logWords.news(game.facts('moved'), nameOf)).toBe('Ada teleported.');
});

it('a crowning, a mutation and a step into a drawn room rewind to the board before them', () => {
  const game = scenario('[start A] [blue zombie]-[red desu]-', {
    hands: [['swift', 'piercing', 'grasping']],
  })
    .playTo('bossGo')
    .forgetFacts();
  const [before, [desu], [zombie]] = [game.board, game.ids('desu'), game.ids('zombie')];
  game
    .send(B, { type: 'crown', creature: desu, card: 0 })
    .send(B, { type: 'mutate', creature: zombie, figure: 'mutant', card: 0 })
    .send(B, { type: 'moveBoss', to: '3,0' })
    .playTo('bossGo');
  expect(game.board.creatures[desu]).toMatchObject({ cell: '3,0', owner: B, hurt: 1 });
  const { creatures, rooms } = boardBefore(game.board, game.seenBy(A).facts);
  expect([creatures, rooms]).toEqual([before.creatures, before.rooms]);
});

it('the Child’s step rewinds', () => {
  const game = scenario('[start A] [scenario child]-[red] [blue]', { saveTheChild: true });
  const after = game.forgetFacts().nextClock().board;
  expect(after.child).toEqual({ cell: '2,0' });
  expect(boardBefore(after, game.facts('childMoved')).child).toEqual({ cell: '1,0' });
});

it('an outcome promises the damage that the Boss then takes', () => {
  const game = scenario('[start]-[red A heavy:swift]', { hands: [['piercing']] });
  game.fight(A, { cube: 2, bullet: 3 });
  const round = roundOf(game.board, A);
  const allIn = offeredOutcomes(game.board, round).at(-1);
  expect([allIn, bossDamageOf(game.board, round, allIn)]).toEqual([{ kills: [], dodges: [] }, 2]);
  expect(game.spend(A, allIn).facts('bossHurt')).toMatchObject([{ damage: 2 }]);
});

it('with no Boss player no such damage is promised', () => {
  const { board } = scenario('[start]-[red A boss:swift]').fight(A, { cube: 2, bullet: 3 });
  expect(bossDamageOf(board, roundOf(board, A), { kills: [], dodges: [] })).toBe(0);
});

it('a room’s report tells of all that the variants put in it', () => {
  const { board } = scenario('[start]-[multi smoke A B child heavy:swift hurt]-[red desu]', {
    hands: [['piercing']],
    saveTheChild: true,
    B: { carriesMorbo: true },
    board: { captive: B },
  });
  const { name, hitPoints } = bossWith('swift');
  const report = linesOf(board, '1,0').join('\n');
  for (const part of [
    'The multicolour room 1 east',
    'Smoke: no combat here',
    'The Child follows Ada',
    'Grace is the Captive',
    'Grace carries Morbo',
    'Alan plays this Boss',
    `${name}: ${hitPoints - 1} of ${hitPoints} hit points`,
  ]) {
    expect(report).toContain(part);
  }
  expect(linesOf(board, '2,0').at(-1)).toContain('they may go anywhere');
  expect(describeExits(board, '2,0').at(-1)).toContain('with a Boss, smoke and the Child');
});

it('the Captive’s room and the Child’s are told apart', () => {
  const game = TestGame.start(2, { captive: true, saveTheChild: true }).playTo('realTime');
  game.arrange(({ board }) => {
    board.turn = 3;
  });
  const laid = game.nextClock().facts('scenarioRoomLaid');
  expect(laid.map(({ cell }) => scenarioOf(game.board, cell))).toEqual(['captive', 'saveTheChild']);
});

it('the log of a game with no clock does not say that one stopped', () => {
  expect(logWords.line({ type: 'clockEnded' }, nameOf, false)).toBe('Everyone has passed.');
});
