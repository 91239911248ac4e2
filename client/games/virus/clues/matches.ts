import type { Board } from '#shared/games/virus/board.ts';
import {
  candidateRooms,
  conflictAmong,
  isActive,
  tokensNeeded,
} from '#shared/games/virus/clues/clues.ts';
import { clueNumbered } from '#shared/games/virus/content/clues.ts';
import { distinct } from '#shared/lists.ts';
import { clueWords } from './words.ts';

function activeClues(board: Board, clues: readonly number[]): number[] {
  return clues.filter((clue) => isActive(board, clueNumbered(clue)));
}

export function matchesText(board: Board, clues: readonly number[]): string {
  const [matches, active] = [candidateRooms(board, clues).length, activeClues(board, clues)];
  if (active.length === 0) return clueWords.inactive(tokensNeeded(board));
  const conflict = conflictAmong(active);
  if (conflict.length > 0) return clueWords.conflict(conflict);
  if (matches === 0) return clueWords.noMatch(distinct(active));
  return clueWords.matches(matches);
}
