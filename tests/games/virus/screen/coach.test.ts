import { expect, it } from 'vitest';
import { coachingIn } from '#client/games/virus/variants/training/coaching.ts';
import { roundOf } from '#shared/games/virus/combat/combat.ts';
import { bestForFlight } from '#shared/games/virus/combat/entry-costs.ts';
import { bestOutcomes } from '#shared/games/virus/combat/outcomes.ts';
import { gainsOf } from '#shared/games/virus/economy/gains.ts';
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
  const ways = waysToExplore(board, hero, to);
  const leadsOn = (way) => isOpen(afterStep(board, hero, way).rooms[to].openings, 'north');
  return ways.find((way) => gainsOf(board, hero, way).lab === 'completes') ?? ways.find(leadsOn);
}

/** What a newcomer does who presses only what is ringed, and changes no setting. */
function obeying(game) {
  const [{ board }, hero, prompt] = [game, game.hero(A), game.prompt(A)];
  const { keys, cell } = coachingIn({ board, hero, prompt });
  const round = roundOf(board, A);
  if (prompt) return game.answering(A, keys === 'V' ? { redraw: true } : undefined);
  if (cell) return stepTo(board, hero, cell);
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

it('VV-28 with real throws, a newcomer who obeys the coach is never refused, and nearly always wins', () => {
  const games = range(100).map((seed) => {
    const game = TestGame.start(1, { training: true }, `coached ${seed}`);
    while (!game.outcome) {
      if (game.board.phase === 'countdown') game.playTo('realTime');
      else game.send(A, obeying(game));
    }
    return game;
  });
  const won = count(games, ({ teamWon, board }) => teamWon && board.training.step === 4);
  expect(won).toBeGreaterThanOrEqual(95);
});
