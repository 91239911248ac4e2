import type { Human, Zombie } from '#shared/games/zombie-plague/board.ts';
import { zombiePoints } from '#shared/games/zombie-plague/horde/turn.ts';
import { pointsEachTurn } from '#shared/games/zombie-plague/humans/actions.ts';
import { FEUD_ROLL } from '#shared/games/zombie-plague/numbers.ts';
import { held, reveal } from '../cards/cards.ts';
import { burnFlares } from '../cards/items.ts';
import { boardSnapshot, makeFinal, type Play, roll } from '../engine/play.ts';
import { riskTurning } from '../humans/fates.ts';
import { beginSpawning, spawnsDue } from '../map/placing.ts';
import { HORDE } from '../state.ts';

/** Leftover points are lost (ZP-15). */
export function closeTurn(play: Play): void {
  const { board, vault } = play;
  const { humans, zombies } = boardSnapshot(play);
  for (const { id, points } of [...Object.values(humans), ...Object.values(zombies)]) {
    const figure = points > 0 && (board.humans[id] ?? board.zombies[id]);
    if (figure) figure.points = 0;
  }
  delete board.mover;
  delete board.acting;
  vault.hordeAccepted = false;
  makeFinal(play);
}

/** ZP-11 */
function beginRound(play: Play): void {
  const { board, vault } = play;
  burnFlares(play);
  board.omens = [];
  board.round += 1;
  vault.turns = [...board.roster.map(({ id }) => id), HORDE];
  play.tell({ type: 'roundBegan', round: board.round });
}

/** ZP-51 */
export function rollNerve(play: Play, { id }: Human): void {
  const { epilogue } = play.board;
  if (!epilogue || epilogue.feud) return;
  const rolled = roll(play);
  epilogue.feud = rolled >= FEUD_ROLL;
  play.tell({ type: 'nerveRolled', human: id, roll: rolled, feud: epilogue.feud });
}

/** ZP-15, ZP-51 and ZP-58. */
function beginHumanTurn(play: Play, human: Human): void {
  const { board } = play;
  Object.assign(board, { phase: 'humans', mover: human.seat, acting: human.id });
  const shoes = held(play, human, 'runningShoes');
  if (shoes) reveal(play, shoes);
  human.points = pointsEachTurn(human);
  play.tell({ type: 'turnBegan', human: human.id, points: human.points });
  rollNerve(play, human);
  if (human.infected) riskTurning(play, human, 'infected');
}

/** ZP-38. With a seat, it is for the zombie that the seat runs (ZP-41, ZP-52). */
export function wakeZombies(play: Play, zombies: Zombie[], seat?: number): void {
  const points = zombiePoints(play.board);
  play.board.phase = 'zombies';
  for (const zombie of zombies) {
    zombie.points = points;
    delete zombie.lastStep;
  }
  play.tell({ type: 'zombiesBegan', points, seat });
}

function beginHordeTurn(play: Play): void {
  const board = boardSnapshot(play);
  // Whoever goes over during this turn first acts in the next.
  play.vault.turns = Object.values(board.zombies).flatMap(({ id, seat }) =>
    seat === undefined ? [] : id,
  );
  beginSpawning(play, spawnsDue(board));
}

/** Says whether the figure, or the horde, is there to take it. */
function beginTurn(play: Play, id: string): boolean {
  const { board } = play;
  const human = board.humans[id];
  const isOwn = (one: Zombie): boolean =>
    one.seat !== undefined && (board.epilogue ? one.was === id : one.id === id);
  const zombie = board.zombies[Object.values(boardSnapshot(play).zombies).find(isOwn)?.id ?? ''];
  if (human) beginHumanTurn(play, human);
  else if (zombie) {
    Object.assign(board, { mover: zombie.seat, acting: zombie.id });
    wakeZombies(play, [zombie], zombie.seat);
  } else if (id === HORDE && !board.epilogue) beginHordeTurn(play);
  else return false;
  return true;
}

export function nextTurn(play: Play): void {
  closeTurn(play);
  for (;;) {
    const id = play.vault.turns.shift();
    if (id === undefined) beginRound(play);
    else if (beginTurn(play, id)) return;
  }
}
