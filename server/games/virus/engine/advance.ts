import type { Steps } from '#server/table/engine/steps.ts';
import type { Board } from '#shared/games/virus/board.ts';
import { heroesInside } from '#shared/games/virus/map/occupants.ts';
import { opensTheWay } from '#shared/games/virus/map/way-out.ts';
import { distinct } from '#shared/lists.ts';
import { placeAntidote } from '../clues/antidote.ts';
import { redoShares } from '../combat/shares.ts';
import { revealBossesInContact } from '../creatures/bosses.ts';
import { wakeGroups } from '../creatures/movement.ts';
import { takeAllSuggestions } from '../turn/deadlines.ts';
import { isDeckNewlyOut, windUpForDeck } from '../turn/deck-out.ts';
import { beginSlowPhase, endClock } from '../turn/turn.ts';
import { runStep } from './agenda.ts';
import { answerRoutine, isRoutine } from './answers.ts';
import { boardSnapshot, type Play, plain, takeStep } from './play.ts';

/**
 * The rules that hold "as soon as" or "whenever", whatever it was that changed the board. It gives
 * the board if it left that as it was: those that go by the board alone need not see it again.
 */
function settle(play: Play, settled: Board | undefined): Board | undefined {
  const seen = boardSnapshot(play);
  let board = seen;
  if (seen !== settled) {
    // A Boss's card decides whose share it falls in.
    if (revealBossesInContact(play, board)) board = boardSnapshot(play);
    redoShares(play, board);
    wakeGroups(play, board);
  }
  placeAntidote(play, board);
  if (!board.wayOpen && opensTheWay(board)) {
    play.board.wayOpen = true;
    play.tell({ type: 'wayOpened' });
  }
  play.rules.onSettled(play);
  // While a game is being set up there is no draft, and the one board is changed in place.
  return seen !== play.board && seen === boardSnapshot(play) ? seen : undefined;
}

/** Does the next thing that needs nobody, and says whether there was one. A long one it gives as steps. */
function proceed(play: Play): boolean | Steps {
  const { board, vault } = play;
  if (isDeckNewlyOut(play)) {
    if (vault.prompts.length + Object.keys(plain(board.rounds)).length > 0)
      takeAllSuggestions(play);
    else windUpForDeck(play);
    return true;
  }
  const routine = vault.prompts.find((prompt) => isRoutine(play, prompt));
  if (routine) {
    answerRoutine(play, routine);
    return true;
  }
  if (vault.prompts.length > 0 || Object.keys(plain(board.rounds)).length > 0) return false;

  const step = takeStep(play);
  if (step) return runStep(play, step) ?? true;
  if (board.phase === 'overtime') beginSlowPhase(play);
  else if (
    board.phase === 'realTime' &&
    heroesInside(boardSnapshot(play)).every(({ done }) => done)
  )
    endClock(play);
  else return false;
  return true;
}

/** Shows on the board what everyone may know of the vault. */
function publish({ board, vault }: Play): void {
  board.eventsLeft = vault.eventDeck.length;
  board.roomsLeft = vault.roomDeck.length;
  const top = plain(vault.roomDeck).at(-1);
  if (!top) delete board.topRoom;
  else if (top.id !== board.topRoom?.id) board.topRoom = { ...top };

  const firsts = distinct(vault.prompts, ({ seat }) => seat);
  const awaited = firsts.map(({ seat, kind, since }) => ({ seat, kind, since }));
  if (awaited.length > 0 || board.awaited.length > 0) board.awaited = awaited;
}

/** Runs the game on from an input until it needs a player, or time to pass. */
export function* advance(play: Play): Steps {
  let settled: Board | undefined;
  for (;;) {
    if (play.board.phase !== 'ended') settled = settle(play, settled);
    const next = proceed(play);
    if (!next) break;
    if (next !== true) yield* next;
    yield;
  }
  publish(play);
}
