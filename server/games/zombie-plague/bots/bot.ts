import type { Company } from '#shared/table/company.ts';
import type { Board, Prompt } from '#shared/zombie-plague/board.ts';
import type { Command } from '#shared/zombie-plague/commands.ts';
import { actingHuman, awaitedSeats, survivingSeats } from '#shared/zombie-plague/figures.ts';
import { humanBot } from '#shared/zombie-plague/judgement/human.ts';
import { answersTo } from '#shared/zombie-plague/prompts.ts';
import { type SeatView, withFaces } from '#shared/zombie-plague/views.ts';

/** Bots end most games within 40 rounds. One that gets this far is one that nobody can win. */
const HOPELESS_ROUND = 150;
const PAUSE_MS = { idle: 300, moving: 650 };

/** It follows the people on its side, whose concession it would otherwise block. */
function concedes(board: Board, seat: number, { people, standIn }: Company): boolean {
  const side = survivingSeats(board);
  if (board.prompt || !side.includes(seat) || board.conceded.includes(seat)) return false;
  // Anyone can put a bot in an absent player's seat, and must not win the game by it.
  if (standIn && people.length > 0) return false;
  const leaders = board.epilogue ? [] : people.filter((one) => side.includes(one));
  if (leaders.length > 0) return leaders.every((one) => board.conceded.includes(one));
  return board.round >= HOPELESS_ROUND;
}

function answerTo(board: Board, prompt: Prompt): Command {
  const declines = prompt.kind === 'trade' && board.epilogue;
  return { type: 'answer', choice: declines ? 'decline' : (answersTo(board, prompt)[0] ?? '') };
}

/** On the zombie side it plays as the automatic zombies do (ZP-54). */
export function bot(
  publicBoard: Board,
  { seat, faces }: SeatView,
  company: Company,
): Command | undefined {
  if (concedes(publicBoard, seat, company)) return { type: 'concede', conceding: true };
  if (!awaitedSeats(publicBoard).includes(seat)) return undefined;
  const board = withFaces(publicBoard, faces);
  if (board.prompt) return answerTo(board, board.prompt);
  if (board.phase === 'ordering') return { type: 'agree' };
  if (board.phase === 'arriving') return { type: 'acceptPlaces' };
  const human = actingHuman(board);
  return human ? humanBot(board, human) : { type: 'acceptHorde' };
}

/** It goes by the public board alone, so that its timing tells nothing of its cards. */
export function botPause(board: Board): number {
  return actingHuman(board)?.points === 0 ? PAUSE_MS.idle : PAUSE_MS.moving;
}
