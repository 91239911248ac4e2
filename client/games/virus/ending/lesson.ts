import type { Board, Hero } from '#shared/games/virus/board.ts';
import { hasAppeared, restsOnClaims } from '#shared/games/virus/clues/claims.ts';
import { candidateRooms } from '#shared/games/virus/clues/clues.ts';
import { marksNeeded } from '#shared/games/virus/clues/labs.ts';
import { gridDistance, START } from '#shared/games/virus/map/grid.ts';
import { activationsNeeded, isAntidoteOut } from '#shared/games/virus/map/way-out.ts';
import type { WoundCause } from '#shared/games/virus/vocabulary.ts';
import { count, lowest } from '#shared/lists.ts';
import { lessonWords } from './lesson-words.ts';
import { whySpyLost } from './story.ts';

/** What gave the hero most of their wounds, and how many. */
export function worstCauseOf({ wounds }: Hero): { cause: WoundCause; wounds: number } | undefined {
  const tallies = wounds.map(({ cause }) => ({
    cause,
    wounds: count(wounds, (one) => one.cause === cause),
  }));
  return lowest(tallies, (tally) => -tally.wounds);
}

/** The first of the mission's goals that was not reached. */
function lessonOfMission(board: Board): string {
  const { antidote, wayOpen, clues, hiddenClues } = board;
  if (!wayOpen) return lessonWords.wayShut(board.exits.length > 1 && activationsNeeded(board) > 1);
  const cell = antidote.cell ?? board.heroes[antidote.carrier ?? -1]?.cell;
  // A hero who falls drops it where they are.
  const isHeld = board.heroes.some((hero) => hero.cell === cell);
  if (cell && hasAppeared(board) && !restsOnClaims(board))
    return lessonWords[isHeld ? 'notCarriedOut' : 'leftLying'](gridDistance(cell, START));
  if (clues.length + hiddenClues.length === 0) return lessonWords.noClue(marksNeeded(board));
  if (board.spyMode) return lessonWords.cluesNotShared;
  return lessonWords.notSingledOut(candidateRooms(board, clues).length);
}

/** What would have helped a hero most, in a game that they have lost. */
export function lessonOf(board: Board, hero: Hero): string {
  const worst = worstCauseOf(hero);
  const isWipedOut = board.heroes.every(({ status }) => status !== 'lost') && !isAntidoteOut(board);
  const endedByDeath = hero.role === 'spy' || (board.ending === 'nobodyInside' && isWipedOut);
  if (hero.status === 'dead' && worst && endedByDeath)
    return lessonWords.died(worst.cause, worst.wounds, hero.wounds.length);
  if (hero.role === 'spy') return lessonWords.spy[whySpyLost(board, hero)];
  if (board.ending === 'scenarioFailed') return lessonWords.scenario;
  if (isAntidoteOut(board)) return lessonWords.stolen;
  if (board.ending === 'nobodyInside' && hero.status === 'left') return lessonWords.leftTooSoon;
  return board.ending === 'deckOut' ? lessonWords.deckOut : lessonOfMission(board);
}
