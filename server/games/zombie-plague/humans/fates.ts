import type { Fate, Human, Zombie } from '#shared/games/zombie-plague/board.ts';
import { CAR } from '#shared/games/zombie-plague/content/map.ts';
import type { Peril, Turning } from '#shared/games/zombie-plague/facts.ts';
import { survivingSeats } from '#shared/games/zombie-plague/figures.ts';
import { newZombie } from '#shared/games/zombie-plague/horde/turn.ts';
import type { Pose, Square } from '#shared/games/zombie-plague/map/grid.ts';
import { MOST_WOUNDS } from '#shared/games/zombie-plague/numbers.ts';
import { squaresByCar } from '#shared/games/zombie-plague/prompts.ts';
import { required } from '#shared/lists.ts';
import { putAway } from '../cards/cards.ts';
import { ask, boardSnapshot, makeFinal, type Play, roll, zombieNamed } from '../engine/play.ts';

export function addZombie(play: Play, pose: Pose): Zombie {
  const zombie = newZombie(play.board, pose);
  play.board.zombies[zombie.id] = zombie;
  play.board.zombiesMade += 1;
  return zombieNamed(play, zombie.id);
}

export function setFate({ board }: Play, id: string, fate: Fate): void {
  required(
    board.roster.find((member) => member.id === id),
    'member',
  ).fate = fate;
}

function leaveBoard(play: Play, { id }: Human, fate: Fate): void {
  makeFinal(play);
  setFate(play, id, fate);
  delete play.board.humans[id];
}

/** No zombie is ever in the car (ZP-44), so a rider's goes beside it. */
function squareForZombie(play: Play, { square }: Human): Square {
  return square === CAR
    ? required(squaresByCar(boardSnapshot(play))[0], 'square by the car')
    : square;
}

/** ZP-41. In the epilogue its owner runs it, with no choice to make (ZP-52). */
export function turnHuman(
  play: Play,
  human: Human,
  cause: Turning,
  square = squareForZombie(play, human),
): void {
  const { id, seat, facing, cards } = human;
  const zombie = Object.assign(addZombie(play, { square, facing }), { was: id, cards });
  leaveBoard(play, human, 'turned');
  play.tell({ type: 'turned', human: id, zombie: zombie.id, square, cause });
  if (play.board.epilogue) zombie.seat = seat;
  else if (!survivingSeats(boardSnapshot(play)).includes(seat)) {
    ask(play, { kind: 'goOver', seat, human: id, other: zombie.id });
  }
}

export function goOver(play: Play, seat: number, zombie: Zombie): void {
  zombie.seat = seat;
  play.board.zombieSide.push(seat);
  play.tell({ type: 'wentOver', seat });
}

/** Whether the roll is a 1. */
export function rollInfection(play: Play, human: Human, peril: Peril): boolean {
  const rolled = roll(play);
  play.tell({ type: 'infectionRolled', human: human.id, roll: rolled, peril });
  return rolled === 1;
}

export function riskTurning(play: Play, human: Human, peril: Peril): void {
  if (rollInfection(play, human, peril)) turnHuman(play, human, peril);
}

/** ZP-40 */
export function wound(play: Play, human: Human, cause: 'bite' | 'brokenGlass'): void {
  const wounds = human.wounds + 1;
  play.tell({ type: 'wounded', human: human.id, square: human.square, wounds, cause });
  if (wounds > MOST_WOUNDS) turnHuman(play, human, 'wounds');
  else human.wounds = wounds;
}

export function heal(play: Play, human: Human): void {
  if (human.wounds === 0) return;
  human.wounds -= 1;
  play.tell({ type: 'healed', human: human.id });
}

/** ZP-33 and ZP-52. */
export function killHuman(play: Play, human: Human, mayRise: boolean): void {
  for (const card of [...human.cards]) putAway(play, human, card);
  play.tell({ type: 'killed', figure: human.id, square: human.square });
  if (mayRise && rollInfection(play, human, 'rising')) turnHuman(play, human, 'rising');
  else leaveBoard(play, human, 'dead');
}

/** ZP-30. Its killer gets the cards that it kept (ZP-41), and with no killer they are lost. */
export function killZombie(play: Play, zombie: Zombie, killer?: Human): void {
  const cards = [...zombie.cards];
  const { id: figure, square, was } = zombie;
  play.tell({ type: 'killed', figure, square, ...(was && { was }) });
  if (killer && cards.length > 0) {
    killer.cards.push(...cards);
    play.tell({ type: 'looted', human: killer.id, cards: cards.map(({ id }) => id) });
  } else for (const card of cards) putAway(play, zombie, card);
  delete play.board.zombies[zombie.id];
}
