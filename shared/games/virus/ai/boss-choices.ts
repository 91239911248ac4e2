// The creatures' choices as a Boss player would make them.
import { sum } from '#shared/lists.ts';
import type { Board, Creature } from '../board.ts';
import { menaceOf } from '../creatures/menace.ts';
import { stepOf } from '../creatures/step.ts';
import { type Cell, gridDistance, START } from '../map/grid.ts';
import { distancesFrom } from '../map/map.ts';
import { groupIn, healthOf, heroAt, heroesIn, heroesInside, marchersIn } from '../map/occupants.ts';
import type { Question } from '../prompts.ts';
import { harmOfBreeding } from './placing.ts';

/** Rooms that have yet to be drawn may not lead on, so a way through them counts as longer. */
const UNBUILT_DETOUR = 1.6;

/** Steps from a cell to the best hero to catch: a near one, a weak one, or the antidote's carrier. */
export function huntFrom(board: Board): (cell: Cell) => number {
  const trails = heroesInside(board).map((hero) => ({
    hero,
    steps: distancesFrom(board, hero.cell),
    lure: (board.antidote.carrier === hero.seat ? 2 : 0) - healthOf(hero) / 10,
  }));
  return (cell) =>
    Math.min(
      ...trails.map(({ hero, steps, lure }) => {
        const direct = gridDistance(cell, hero.cell) * UNBUILT_DETOUR + 2;
        return Math.min(steps.get(cell) ?? direct, direct + 2) - lure;
      }),
    );
}

/** What is wrong with a step, to those who take it. */
export function drawbackOfStep(
  board: Board,
  group: readonly Creature[],
  from: Cell,
  to: Cell,
): number {
  if (stepOf(board, group, from, to).stoppedBy) return 100;
  return (board.rooms[to]?.armed ?? 0) * 2 - heroesIn(board, to).length;
}

function best<Option>(options: readonly Option[], harm: (option: Option) => number): number {
  const harms = options.map(harm);
  return harms.indexOf(Math.max(...harms));
}

/** The option that is worst for the heroes. */
export function cruellestAnswer(board: Board, question: Question): number {
  switch (question.kind) {
    case 'openingMinion':
      return best(
        question.options,
        ({ cell, figure }) =>
          menaceOf(figure) - gridDistance(START, cell) * 10 - groupIn(board, cell).length * 5,
      );
    case 'trapMinion':
      return best(question.options, ({ figure }) => menaceOf(figure));
    case 'breed':
      return best(question.options, harmOfBreeding(board));
    case 'tie': {
      const { from } = question.about;
      const [hunt, group] = [huntFrom(board), marchersIn(board, from)];
      return best(
        question.options,
        ({ cell }) => -hunt(cell) - drawbackOfStep(board, group, from, cell),
      );
    }
    case 'squeeze':
      return best(question.options, ({ entering }) =>
        sum(entering, (id) => menaceOf(board.creatures[id]?.figure ?? 'zombie')),
      );
    case 'victim':
      return best(question.options, ({ seat }) => -healthOf(heroAt(board, seat)));
    default:
      return question.suggested;
  }
}
