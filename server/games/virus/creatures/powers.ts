import type { Board, Hero } from '#shared/games/virus/board.ts';
import { plainAttack } from '#shared/games/virus/combat/combat.ts';
import { inPool } from '#shared/games/virus/creatures/breeding.ts';
import { menaceOf } from '#shared/games/virus/creatures/menace.ts';
import { lineOfSight } from '#shared/games/virus/creatures/senses.ts';
import { SENSE_RANGE } from '#shared/games/virus/limits.ts';
import { type Cell, gridDistance, SIDES } from '#shared/games/virus/map/grid.ts';
import {
  type Crossing,
  distancesFrom,
  isAirOpen,
  isConnected,
} from '#shared/games/virus/map/map.ts';
import {
  hasPower,
  healthOf,
  heroAt,
  heroesIn,
  heroesInside,
  isFull,
  isMinion,
} from '#shared/games/virus/map/occupants.ts';
import type { OptionOf, Prompt } from '#shared/games/virus/prompts.ts';
import { MINIONS } from '#shared/games/virus/vocabulary.ts';
import { allLowest, lowest } from '#shared/lists.ts';
import { loseCubes, returnGoods } from '../economy/stock.ts';
import { ask, boardSnapshot, choices, doNext, type Play, tieBreak } from '../engine/play.ts';
import { damage } from '../heroes/wounds.ts';
import type { Step, StepArguments } from '../state.ts';
import { placeCreature } from './placing.ts';

const CORROSION = { range: 2, bullets: 2 };

/** V-50: end-of-move powers fire once a turn, for an upright Leader, moved or not. A player's Boss has yet to move. */
export function beginPowers(play: Play): void {
  const powerful = Object.values(boardSnapshot(play).creatures).filter(
    ({ figure, lying, owner }) => !isMinion(figure) && !lying && owner === undefined,
  );
  doNext(play, ...powerful.map(({ id }): Step => ({ step: 'firePower', creature: id })));
}

function heroesWithin(play: Play, cell: Cell, range: number, crosses: Crossing): Hero[] {
  const reached = distancesFrom(boardSnapshot(play), cell, crosses, range);
  return heroesInside(play.board).filter((hero) => reached.has(hero.cell));
}

/** Verduko's targets: the nearest heroes it sees, in its own room or along a line. */
function nearestSeen(board: Board, cell: Cell): Hero[] {
  const lines = SIDES.flatMap((side) => lineOfSight(board, cell, side).slice(0, SENSE_RANGE));
  const seen = [cell, ...lines].flatMap((room) => heroesIn(board, room));
  return allLowest(seen, (hero) => gridDistance(cell, hero.cell));
}

/** The minion that joins a brooding Boss is the mildest in the pool. */
export function brood(play: Play, cell: Cell): void {
  const minion = lowest(inPool(play.board, MINIONS), menaceOf);
  if (minion) placeCreature(play, minion, cell);
}

export function firePower(play: Play, { creature: id }: StepArguments['firePower']): void {
  const board = boardSnapshot(play);
  const creature = board.creatures[id];
  if (!creature) return;
  const { cell } = creature;

  if (hasPower(creature, 'verduko')) {
    const options = nearestSeen(board, cell).map(({ seat }) => ({ seat }));
    const question = tieBreak(
      play,
      choices(options, ({ seat }) => -healthOf(heroAt(board, seat))),
    );
    if (options.length)
      ask(play, board.lead, { kind: 'victim', about: { creature: id }, ...question });
  } else if (hasPower(creature, 'executioner')) {
    for (const hero of heroesWithin(play, cell, SENSE_RANGE, isConnected)) {
      const cubes = loseCubes(hero, 1);
      if (cubes)
        play.tell({ type: 'drained', seat: hero.seat, by: 'executioner', cubes, bullets: 0 });
    }
  } else if (hasPower(creature, 'corroding')) {
    for (const hero of heroesWithin(play, cell, CORROSION.range, isConnected)) {
      const bullets = returnGoods(play, hero, 'bullet', CORROSION.bullets);
      if (bullets)
        play.tell({ type: 'drained', seat: hero.seat, by: 'corroding', cubes: 0, bullets });
    }
  } else if (hasPower(creature, 'spitting')) {
    for (const hero of heroesWithin(play, cell, 1, isAirOpen).filter((one) => one.cell !== cell)) {
      damage(play, hero, plainAttack(1), { cause: 'bossPower', faceUp: false, by: [creature] });
    }
  } else if (hasPower(creature, 'brooding') && !isFull(board, cell)) {
    play.rules.brood(play, cell);
  }
}

export function answerVictim(play: Play, _: Prompt<'victim'>, { seat }: OptionOf<'victim'>): void {
  damage(play, heroAt(play.board, seat), plainAttack(1), { cause: 'verduko', faceUp: false });
}
