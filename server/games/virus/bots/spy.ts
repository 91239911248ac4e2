// All that a bot does differently as the spy. It talks and takes its time exactly as a hero would.

import { effortAfterClues } from '#shared/games/virus/ai/clue-worth.ts';
import type { Survey } from '#shared/games/virus/ai/survey.ts';
import type { Board, Hero } from '#shared/games/virus/board.ts';
import { believedClues } from '#shared/games/virus/clues/claims.ts';
import { candidateRooms } from '#shared/games/virus/clues/clues.ts';
import { cluesDealt } from '#shared/games/virus/content/clues.ts';
import { type Cell, gridDistance, START } from '#shared/games/virus/map/grid.ts';
import { healthOf, heroesIn, heroesInside } from '#shared/games/virus/map/occupants.ts';
import type { Prompt } from '#shared/games/virus/prompts.ts';
import { lowest, required } from '#shared/lists.ts';

/** It picks among this many of the most wasteful lies, so that it cannot be read like a book. */
const LIES_IN_MIND = 4;
/** The steps toward Start that it counts on making in a turn. */
const STEPS_A_TURN = 4;

/**
 * A claim that some room matches and no card in sight gives away, and that costs the team most. It
 * is picked from the board alone, even at the risk of being true: steering round the real clue
 * would point at it.
 */
export function lieFor(survey: Survey, card: number): number {
  const { board } = survey;
  const believed = believedClues(board);
  const unheard = cluesDealt(board).filter((clue) => !believed.includes(clue));
  const plausible = unheard.filter((clue) => candidateRooms(board, [...believed, clue]).length > 0);
  const effortOf = effortAfterClues(survey);
  const lies = ([plausible, unheard].find(({ length }) => length > 0) ?? cluesDealt(board))
    .map((clue) => ({ clue, effort: effortOf([...believed, clue]) }))
    .sort((one, other) => other.effort - one.effort)
    .slice(0, LIES_IN_MIND);
  return required(lies[(card + board.turn + board.roomsLeft) % lies.length], 'lie').clue;
}

/** V-76: it stays to mislead the team for as long as it can still be sure of getting out. */
export function isTimeToRun(survey: Survey): boolean {
  const { board, hero } = survey;
  const turnsNeeded = survey.distancesTo(START).from(survey.at(hero.cell)) / STEPS_A_TURN;
  return board.wayOpen && (board.turn + turnsNeeded >= hero.lastTurn - 1 || healthOf(hero) <= 5);
}

/** The Lead's choices that hurt the team and could pass for a slip. */
export function sabotage(board: Board, hero: Hero, prompt: Prompt): number | undefined {
  const others = heroesInside(board).filter(({ seat }) => seat !== hero.seat);
  // Nobody else sees an event until it is kept, so nobody knows that it was worth redrawing.
  if (prompt.kind === 'event') return prompt.suggested;
  if (prompt.kind === 'victim') {
    const victim = lowest(prompt.options, ({ seat }) =>
      seat === hero.seat ? 99 : healthOf(others.find((one) => one.seat === seat) ?? hero),
    );
    return victim && prompt.options.indexOf(victim);
  }
  if (prompt.kind !== 'tie') return undefined;
  // Toward the others, but never straight into a hero's room when there is another way.
  const appeal = (cell: Cell): number =>
    heroesIn(board, cell).length > 0
      ? 99 + Number(cell === hero.cell)
      : Math.min(50, ...others.map((other) => gridDistance(other.cell, cell))) -
        gridDistance(hero.cell, cell) / 2;
  const step = lowest(prompt.options, ({ cell }) => appeal(cell));
  return step && prompt.options.indexOf(step);
}
