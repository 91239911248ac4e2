import { required } from '#shared/lists.ts';
import type { Board, Hero } from '#shared/virus/board.ts';
import { believedClues, hiddenCluesOf, isFound } from '#shared/virus/claims.ts';
import { candidateRooms } from '#shared/virus/clues.ts';
import type { Command } from '#shared/virus/commands.ts';
import { CLUE_NUMBERS } from '#shared/virus/content/clues.ts';
import type { Secrets } from '#shared/virus/prompts.ts';
import { isAntidoteOut } from '#shared/virus/way-out.ts';

/** The turns that a spy leaves itself for the walk back to Start. */
const TURNS_TO_FLEE = 2;

/**
 * A claim that some room could match, and that no card in sight gives away. It is picked from the
 * board alone, even at the risk of being true: steering round the real clue would point at it.
 */
function lieFor(board: Board, card: number): number {
  const believed = believedClues(board);
  const unheard = CLUE_NUMBERS.filter((clue) => !believed.includes(clue));
  const plausible = unheard.filter((clue) => candidateRooms(board, [...believed, clue]).length > 0);
  const lies = [plausible, unheard].find(({ length }) => length > 0) ?? CLUE_NUMBERS;
  return required(lies[(card + board.turn + board.roomsLeft) % lies.length], 'lie');
}

/** Spy and hero claim each card at the same moment, so that timing tells nothing. */
export function nextClaim(board: Board, hero: Hero, { role, clues }: Secrets): Command | undefined {
  const unclaimed = hiddenCluesOf(board, hero.seat).find(({ claim }) => claim === undefined);
  const held = clues.find(({ card }) => card === unclaimed?.id);
  if (!held || isFound(board)) return undefined;
  const clue = role === 'spy' ? lieFor(board, held.card) : held.clue;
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
