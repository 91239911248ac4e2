import type { Board, EndingCause } from '#shared/games/zombie-plague/board.ts';
import {
  actingHuman,
  isZombiePlayer,
  survivingSeats,
} from '#shared/games/zombie-plague/figures.ts';
import { heldRefuge, type Siege } from '#shared/games/zombie-plague/turn/refuges.ts';
import { distinct } from '#shared/lists.ts';
import { reveal } from '../cards/cards.ts';
import { boardSnapshot, makeFinal, type Play } from '../engine/play.ts';
import { killHuman } from '../humans/fates.ts';
import { closeTurn, nextTurn, rollNerve } from './turns.ts';

/** ZP-14 and ZP-51. */
function winnersOf(board: Board, cause: EndingCause): number[] {
  if (cause === 'lastAlive') return survivingSeats(board);
  if (cause === 'allFallen' || cause === 'humansConceded') return [...board.zombieSide];
  const seats = distinct(board.roster.map(({ seat }) => seat));
  return seats.filter((seat) => !board.zombieSide.includes(seat)).sort();
}

export function endGame(play: Play, cause: EndingCause): void {
  const { board } = play;
  closeTurn(play);
  delete board.prompt;
  board.phase = 'ended';
  board.ending = { cause, winners: winnersOf(boardSnapshot(play), cause) };
  for (const { cards } of [...Object.values(board.humans), ...Object.values(board.zombies)]) {
    for (const card of cards) reveal(play, card);
  }
  play.tell({ type: 'ended', cause });
}

/** ZP-50. With only one seat left alive there is nobody to fall out with. */
function sealIn(play: Play, { refuge, seal }: Siege): void {
  const { board } = play;
  board.refuge = refuge;
  if (!board.withEpilogue || survivingSeats(boardSnapshot(play)).length < 2) {
    endGame(play, 'sealed');
    return;
  }
  board.epilogue = { seal: seal.map(({ id }) => id), feud: false };
  Object.assign(board, { conceded: [], omens: [], edges: [], zombiesToPlace: 0 });
  delete board.prompt;
  for (const zombie of Object.values(board.zombies)) delete zombie.seat;
  makeFinal(play);
  play.tell({ type: 'epilogueBegan', refuge });
  const finisher = actingHuman(boardSnapshot(play));
  if (finisher && finisher.points > 0) rollNerve(play, finisher);
  else if (board.phase !== 'humans') nextTurn(play);
}

/** ZP-12 to ZP-14, tested after each action. */
export function checkEnding(play: Play): void {
  const board = boardSnapshot(play);
  const { ending, epilogue, conceded } = board;
  const seats = survivingSeats(board);
  if (ending) return;
  if (epilogue) {
    if (seats.length <= 1) endGame(play, 'lastAlive');
  } else if (seats.length === 0) endGame(play, 'allFallen');
  else if (seats.every((seat) => conceded.includes(seat))) endGame(play, 'humansConceded');
  else if (conceded.some((seat) => isZombiePlayer(board, seat))) {
    endGame(play, 'zombiesConceded');
  } else {
    const siege = heldRefuge(board);
    if (siege) sealIn(play, siege);
  }
}

/** In the epilogue there are no sides, so a seat that concedes is out at once. */
export function concede(play: Play, seat: number, conceding: boolean): void {
  const { board } = play;
  board.conceded = [...board.conceded.filter((one) => one !== seat), ...(conceding ? [seat] : [])];
  play.tell({ type: 'conceded', seat, conceding });
  if (!board.epilogue) return;
  for (const human of Object.values(board.humans)) {
    if (human.seat === seat) killHuman(play, human, false);
  }
}
