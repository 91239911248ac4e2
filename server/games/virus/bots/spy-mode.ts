import type { Board, Hero } from '#shared/virus/board.ts';
import { believedClues, hiddenCluesOf, isFound } from '#shared/virus/claims.ts';
import { candidateRooms } from '#shared/virus/clues.ts';
import type { Command } from '#shared/virus/commands.ts';
import { CLUE_NUMBERS } from '#shared/virus/content/clues.ts';
import type { Secrets } from '#shared/virus/prompts.ts';
import { isAntidoteOut } from '#shared/virus/way-out.ts';

/** The turns that a spy leaves itself for the walk back to Start. */
const TURNS_TO_FLEE = 2;

/** A lie that some room could match, and that no card in sight gives away. */
function lieFor(board: Board, truth: number): number {
  const believed = believedClues(board);
  const fromTruth = [...CLUE_NUMBERS.slice(truth), ...CLUE_NUMBERS.slice(0, truth - 1)];
  const isPlausible = (clue: number): boolean =>
    !believed.includes(clue) && candidateRooms(board, [...believed, clue]).length > 0;
  return fromTruth.find(isPlausible) ?? truth;
}

/** Spy and hero claim each card at the same moment, so that timing tells nothing. */
export function nextClaim(board: Board, hero: Hero, { role, clues }: Secrets): Command | undefined {
  const unclaimed = hiddenCluesOf(board, hero.seat).find(({ claim }) => claim === undefined);
  const held = clues.find(({ card }) => card === unclaimed?.id);
  if (!held || isFound(board)) return undefined;
  const clue = role === 'spy' ? lieFor(board, held.clue) : held.clue;
  return { type: 'claim', card: held.card, clue };
}

/** V-76: a loyal hero follows the antidote out, in case it was the spy who took it. */
export function wantsOut(board: Board, hero: Hero, secrets: Secrets | undefined): boolean {
  if (!board.wayOpen) return false;
  if (board.antidote.carrier === hero.seat) return true;
  if (!secrets) return false;
  const timeToFlee = secrets.role === 'spy' && board.turn > hero.lastTurn - TURNS_TO_FLEE;
  return timeToFlee || isAntidoteOut(board);
}
