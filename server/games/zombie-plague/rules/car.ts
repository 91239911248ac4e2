import { required } from '#shared/lists.ts';
import type { Human } from '#shared/zombie-plague/board.ts';
import { engineRoll } from '#shared/zombie-plague/deeds.ts';
import { livingHumans, riders } from '#shared/zombie-plague/figures.ts';
import { squaresByCar } from '#shared/zombie-plague/prompts.ts';
import { held, reveal } from './cards.ts';
import { endGame } from './ending.ts';
import { turnHuman } from './fates.ts';
import { ask, humanNamed, look, type Play, roll } from './play.ts';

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
  const started = rolled >= engineRoll(look(play));
  play.tell({ type: 'engineTried', human: human.id, roll: rolled, started });
  if (started) endGame(play, 'car');
}

/** ZP-45: turns the next rider, or asks where its zombie goes if that can still matter. */
export function overrunCar(play: Play): void {
  const board = look(play);
  const doomed = riders(board);
  const { id } = required(doomed[0], 'rider');
  if (doomed.length === livingHumans(board).length) {
    // They all fall last, so none of them may change to the winning side (ZP-14).
    for (const rider of doomed) turnHuman(play, humanNamed(play, rider.id), 'car');
  } else if (board.hordeSeat !== undefined && squaresByCar(board).length > 1) {
    ask(play, { kind: 'carSquare', seat: board.hordeSeat, human: id });
  } else turnHuman(play, humanNamed(play, id), 'car');
}
