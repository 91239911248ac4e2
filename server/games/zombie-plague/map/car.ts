import type { Human } from '#shared/games/zombie-plague/board.ts';
import { livingHumans, riders } from '#shared/games/zombie-plague/figures.ts';
import { engineRoll } from '#shared/games/zombie-plague/humans/actions.ts';
import { squaresByCar } from '#shared/games/zombie-plague/prompts.ts';
import { required } from '#shared/lists.ts';
import { held, reveal } from '../cards/cards.ts';
import { ask, boardSnapshot, humanNamed, type Play, roll } from '../engine/play.ts';
import { turnHuman } from '../humans/fates.ts';
import { endGame } from '../turn/ending.ts';

function show(play: Play, face: 'carKeys' | 'jumperCables'): void {
  const { humans, zombies } = play.board;
  const holders = [...Object.values(humans), ...(face === 'carKeys' ? Object.values(zombies) : [])];
  for (const holder of holders) {
    const card = held(play, holder, face);
    if (card) reveal(play, card);
  }
}

/** Getting into the car tells everyone that the keys are found. */
export function unlockCar(play: Play): void {
  show(play, 'carKeys');
}

/** ZP-43 */
export function startEngine(play: Play, human: Human): void {
  show(play, 'carKeys');
  show(play, 'jumperCables');
  const rolled = roll(play);
  const started = rolled >= engineRoll(boardSnapshot(play));
  play.tell({ type: 'engineTried', human: human.id, roll: rolled, started });
  if (started) endGame(play, 'car');
}

/** ZP-45: turns the next rider, or asks where its zombie goes if that can still matter. */
export function overrunCar(play: Play): void {
  const board = boardSnapshot(play);
  const doomed = riders(board);
  const { id } = required(doomed[0], 'rider');
  if (doomed.length === livingHumans(board).length) {
    // They all fall last, so none of them may change to the winning side (ZP-14).
    for (const rider of doomed) turnHuman(play, humanNamed(play, rider.id), 'car');
  } else if (board.hordeSeat !== undefined && squaresByCar(board).length > 1) {
    ask(play, { kind: 'carSquare', seat: board.hordeSeat, human: id });
  } else turnHuman(play, humanNamed(play, id), 'car');
}
