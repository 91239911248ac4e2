import { distinct } from '#shared/lists.ts';
import { heroesInside } from '#shared/virus/occupants.ts';
import { opensTheWay } from '#shared/virus/way-out.ts';
import { runStep } from './agenda.ts';
import { answerRoutine, isRoutine } from './answers.ts';
import { placeAntidote } from './antidote.ts';
import { revealBossesInContact } from './bosses.ts';
import { payLabs } from './clues.ts';
import { wakeGroups } from './march.ts';
import { look, type Play } from './play.ts';
import { redoShares } from './shares.ts';
import { beginSlowPhase, endClock } from './turn.ts';

/** The rules that hold "as soon as" or "whenever", whatever it was that changed the board. */
function settle(play: Play): void {
  let board = look(play);
  // A Boss's card decides whose share it falls in.
  if (revealBossesInContact(play, board)) board = look(play);
  redoShares(play, board);
  wakeGroups(play, board);
  payLabs(play, board);
  placeAntidote(play, board);
  if (!board.wayOpen && opensTheWay(board)) {
    play.board.wayOpen = true;
    play.tell({ type: 'wayOpened' });
  }
  play.rules.onSettled(play);
}

/** Does the next thing that needs nobody, and says whether there was one. */
function proceed(play: Play): boolean {
  const { board, vault } = play;
  const routine = vault.prompts.find((prompt) => isRoutine(play, prompt));
  if (routine) {
    answerRoutine(play, routine);
    return true;
  }
  if (vault.prompts.length > 0 || Object.keys(board.rounds).length > 0) return false;

  const step = vault.agenda.shift();
  if (step) runStep(play, step);
  else if (board.phase === 'overtime') beginSlowPhase(play);
  else if (board.phase === 'realTime' && heroesInside(board).every(({ done }) => done))
    endClock(play);
  else return false;
  return true;
}

/** Shows on the board what everyone may know of the vault. */
function publish({ board, vault }: Play): void {
  board.eventsLeft = vault.eventDeck.length;
  board.roomsLeft = vault.roomDeck.length;
  const top = vault.roomDeck.at(-1);
  if (!top) delete board.topRoom;
  else if (top.id !== board.topRoom?.id) board.topRoom = { ...top };

  const firsts = distinct(vault.prompts, ({ seat }) => seat);
  const awaited = firsts.map(({ seat, kind, since }) => ({ seat, kind, since }));
  if (awaited.length > 0 || board.awaited.length > 0) board.awaited = awaited;
}

/** Runs the game on from an input until it needs a player, or time to pass. */
export function advance(play: Play): void {
  do {
    if (play.board.phase !== 'ended') settle(play);
  } while (proceed(play));
  publish(play);
}
