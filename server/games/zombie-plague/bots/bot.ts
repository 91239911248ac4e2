import { humanBot } from '#shared/games/zombie-plague/ai/human.ts';
import type { Board, Prompt } from '#shared/games/zombie-plague/board.ts';
import type { Command } from '#shared/games/zombie-plague/commands.ts';
import { actingHuman, awaitedSeats, survivingSeats } from '#shared/games/zombie-plague/figures.ts';
import { answersTo } from '#shared/games/zombie-plague/prompts.ts';
import { type SeatView, withFaces } from '#shared/games/zombie-plague/views.ts';
import type { BotContext } from '#shared/table/bot-context.ts';

/** Bots end most games within 40 rounds. One that gets this far is one that nobody can win. */
const HOPELESS_ROUND = 150;
const PAUSE_MS = { idle: 300, moving: 650 };

/** It follows the people on its side, whose concession it would otherwise block, and back again. */
function concession(
  board: Board,
  seat: number,
  { people, standIn }: BotContext,
): Command | undefined {
  const [side, hasConceded] = [survivingSeats(board), board.conceded.includes(seat)];
  if (board.prompt || !side.includes(seat)) return undefined;
  // Anyone can put a bot in an absent player's seat, and must not decide the game by it.
  if (standIn && (people.length > 0 || hasConceded)) return undefined;
  const leaders = board.epilogue ? [] : people.filter((one) => side.includes(one));
  const conceding =
    leaders.length > 0
      ? leaders.every((one) => board.conceded.includes(one))
      : board.round >= HOPELESS_ROUND;
  return conceding === hasConceded ? undefined : { type: 'concede', conceding };
}

function choiceFor(board: Board, prompt: Prompt, { standIn }: BotContext): string {
  if (prompt.kind === 'trade' && board.epilogue) return 'decline';
  // Changing sides is for good, so it is not done in somebody else's name.
  if (prompt.kind === 'goOver' && standIn) return 'watch';
  return answersTo(board, prompt)[0] ?? '';
}

/** On the zombie side it plays as the automatic zombies do (ZP-54). */
export function bot(
  publicBoard: Board,
  { seat, faces }: SeatView,
  company: BotContext,
): Command | undefined {
  const changeOfHeart = concession(publicBoard, seat, company);
  if (changeOfHeart) return changeOfHeart;
  if (!awaitedSeats(publicBoard).includes(seat)) return undefined;
  const board = withFaces(publicBoard, faces);
  if (board.prompt) return { type: 'answer', choice: choiceFor(board, board.prompt, company) };
  if (board.phase === 'ordering') return { type: 'agree' };
  if (board.phase === 'arriving') return { type: 'acceptPlaces' };
  const human = actingHuman(board);
  return human ? humanBot(board, human) : { type: 'acceptHorde' };
}

/** It goes by the public board alone, so that its timing tells nothing of its cards. */
export function botPause(board: Board): number {
  return actingHuman(board)?.points === 0 ? PAUSE_MS.idle : PAUSE_MS.moving;
}
