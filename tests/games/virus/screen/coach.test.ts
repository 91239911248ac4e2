import { expect, it } from 'vitest';
import { goalsOf } from '#client/games/virus/mission/goal-places.ts';
import { coachingIn } from '#client/games/virus/variants/training/coaching.ts';
import { debriefingOf } from '#client/games/virus/variants/training/debriefing.ts';
import { bestMend } from '#shared/games/virus/ai/rounds.ts';
import { bestOutcomes } from '#shared/games/virus/combat/best-outcomes.ts';
import { roundOf } from '#shared/games/virus/combat/combat.ts';
import { bestForFlight } from '#shared/games/virus/combat/entry-costs.ts';
import { TRAINING_EXIT } from '#shared/games/virus/content/training.ts';
import { afterStep } from '#shared/games/virus/heroes/predicted-step.ts';
import { waysToExplore } from '#shared/games/virus/heroes/routes.ts';
import { isOpen } from '#shared/games/virus/map/openings.ts';
import { WAY_OUT } from '#shared/games/virus/map/way-out.ts';
import { count, range } from '#shared/lists.ts';
import { A, TestGame } from '../support/scenario.ts';

/** To the cell under the coach's arrow, with the card that it asks for. */
function stepTo(board, hero, to) {
  if (to === WAY_OUT) return { type: 'leave' };
  if (board.rooms[to]) return { type: 'move', to };
  return coachingIn({ board, hero, exploring: to }).way;
}

/** What a newcomer does who presses only what is ringed, and changes no setting. */
function obeying(game) {
  const [{ board }, hero, prompt] = [game, game.hero(A), game.prompt(A)];
  const { keys, cell } = coachingIn({ board, hero, prompt });
  const round = roundOf(board, A);
  if (prompt) return game.answering(A, keys === 'V' ? { redraw: true } : undefined);
  if (cell) return stepTo(board, hero, cell);
  if (keys === 'V') return bestMend(board, hero, round);
  if (keys === '1') return { type: 'spend', ...bestOutcomes(board, round)[0] };
  if (keys === 'Z') {
    const flee = stepTo(board, hero, coachingIn({ board, hero, fleeing: true }).cell);
    return { type: 'spend', ...bestForFlight(board, hero, round), flee };
  }
  const loadout = { cube: Math.min(2, hero.stock.cube), bullet: Math.min(4, hero.stock.bullet) };
  return {
    A: 'activate',
    T: 'takeAntidote',
    E: { type: 'done', done: true },
    Enter: { type: 'fight', joint: false, loadout },
  }[keys];
}

/** `swap` may put another command in the place of the coach's. */
function coached(seed, swap = (_game, command) => command) {
  const game = TestGame.start(1, { training: true }, `coached ${seed}`);
  while (!game.outcome) {
    if (game.board.phase === 'countdown') game.playTo('realTime');
    else game.send(A, swap(game, obeying(game)));
  }
  return game;
}

const wonAllSteps = ({ teamWon, board }) => teamWon && board.training.step === 4;

it('VV-28 with real throws, a newcomer who obeys the coach is never refused, and nearly always wins', () => {
  const games = range(100).map((seed) => coached(seed));
  expect(count(games, wonAllSteps)).toBeGreaterThanOrEqual(98);
});

it('VV-28 a wrong first card does not lose the training game', () => {
  const games = range(40).map((seed) =>
    coached(seed, (game, command) => {
      if (command.type !== 'explore' || game.board.turn > 1 || game.hero(A).display.length < 8)
        return command;
      const [{ board }, hero] = [game, game.hero(A)];
      const wrong = waysToExplore(board, hero, command.to).filter(
        (way) => !isOpen(afterStep(board, hero, way).rooms[way.to].openings, 'north'),
      );
      return wrong[seed % wrong.length];
    }),
  );
  expect(count(games, wonAllSteps)).toBe(40);
});

it('VV-28 the coach says where the goal is, and the map points to it', () => {
  const game = TestGame.start(1, { training: true }).playTo('realTime').move(A, 'north');
  const situation = { board: game.board, hero: game.hero(A), exploring: '0,2' };
  expect(coachingIn(situation).text).toMatch('2 north of that cell');
  expect(goalsOf(game.board, game.hero(A))).toMatchObject([{ cell: TRAINING_EXIT }]);
});

it('VV-28 the last word on a training game is about that game', () => {
  const idle = coached(0, (game, command) =>
    game.prompt(A) ? command : { type: 'done', done: true },
  );
  expect(idle.wounds(A)).toEqual([]);
  expect(debriefingOf(idle.board, idle.hero(A), false)).toMatch(/^The turns ran out in step 1/);
  const early = { ...idle.board, training: { ...idle.board.training, step: 3 } };
  expect(debriefingOf(early, idle.hero(A), true)).toMatch(/^You won in step 3 of 4/);
  const wounds = ['flight', 'finalAttack', 'finalAttack'].map((cause) => ({ cause }));
  const dead = { ...idle.hero(A), status: 'dead', wounds };
  expect(debriefingOf(idle.board, dead, false)).toMatch('most of all from the final attack');
});
