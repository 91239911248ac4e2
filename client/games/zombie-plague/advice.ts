import { words } from '#client/wording/zombie-plague.ts';
import { count } from '#shared/lists.ts';
import { usualMode } from '#shared/zombie-plague/aim.ts';
import type { Board, Human } from '#shared/zombie-plague/board.ts';
import { CAR } from '#shared/zombie-plague/content/map.ts';
import { engineRoll } from '#shared/zombie-plague/deeds.ts';
import { cardOf, livingHumans, riders, zombieAt } from '#shared/zombie-plague/figures.ts';
import type { Square } from '#shared/zombie-plague/grid.ts';
import { crowdAt } from '#shared/zombie-plague/horde/groups.ts';
import { adjoining, CAR_DOORS, roomAt } from '#shared/zombie-plague/house.ts';
import { judgeDeed } from '#shared/zombie-plague/legality/humans.ts';
import { refugesOf, type Siege } from '#shared/zombie-plague/refuges.ts';
import { walkBetween } from '#shared/zombie-plague/walks.ts';
import { nearestSiege } from './goals.ts';

const { advice } = words;

/** In steps: one turn's walk, to the end of a queue at the door. */
const NEAR_THE_CAR = 4;

type NameOf = (figure: string) => string;

/** ZP-45 */
export function overrunWarning(board: Board): string {
  const near = count(Object.values(board.zombies), ({ square }) =>
    CAR_DOORS.some((door) => walkBetween(board, square, door) <= NEAR_THE_CAR),
  );
  return advice.overrun(Math.max(...CAR_DOORS.map((door) => crowdAt(board, door))), near);
}

function keyHolder(board: Board): Human | undefined {
  return livingHumans(board).find((human) => cardOf(human, 'carKeys'));
}

function riderAdvice(board: Board, human: Human, nameOf: NameOf): string {
  const holder = keyHolder(board);
  const afoot = livingHumans(board).filter(({ square }) => square !== CAR);
  if (!holder) return advice.noKeys;
  if (afoot.length > 0) return advice.awaitRiders(afoot.map(({ id }) => nameOf(id)));
  return holder.id === human.id
    ? advice.engine(engineRoll(board))
    : advice.awaitDriver(nameOf(holder.id));
}

/** Once all is searched. The last barricade comes last, since it would shut the others out. */
function siegeAdvice(board: Board, siege: Siege, human: Human, nameOf: NameOf): string {
  const { refuge, open, outside, intruders } = siege;
  if (outside.includes(human.id)) {
    if (open.length === 0) return advice.shutOut(refuge);
    return refuge === 'cellar' ? advice.goDown(board.cellarDoor ?? '') : advice.goInside(refuge);
  }
  if (outside.length > 0 && open.length <= 1)
    return advice.awaitOthers(refuge, outside.map(nameOf));
  if (intruders.length > 0 && open.length <= 1) return advice.goClear(intruders.map(nameOf));
  const openings = open.map(({ id }) => id);
  if (outside.length > 0) return advice.leaveWayIn(refuge, outside.map(nameOf));
  return intruders.length > 0 ? advice.sealAndClear(refuge) : advice.goBarricade(refuge, openings);
}

/** What the acting human is told: its danger first, and then the way to the nearest win. */
export function adviceFor(board: Board, human: Human, nameOf: NameOf, hasSetOut = false): string {
  if (human.points === 0) return advice.spent;
  if (board.epilogue) return board.epilogue.feud ? advice.feud : advice.truce;
  if (human.square === CAR) return riderAdvice(board, human, nameOf);
  const siege = nearestSiege(board, refugesOf(board));
  const { unsearched, open, outside, intruders } = siege;
  const lacksOnlyOne = open.length === 1 && [...unsearched, ...outside, ...intruders].length === 0;
  if (!lacksOnlyOne) {
    if (!judgeDeed(board, human, { type: 'attack', mode: usualMode(human) })) return advice.attack;
    if (adjoining(board, human.square).some((near) => zombieAt(board, near))) return advice.beset;
  }
  if (hasSetOut) return advice.onTheWay;
  const hasKeys = keyHolder(board) !== undefined;
  if (hasKeys && riders(board).length > 0) return advice.joinRiders;
  if (unsearched.length === 0) return siegeAdvice(board, siege, human, nameOf);
  if (!judgeDeed(board, human, { type: 'search' })) return advice.search;
  if (board.searched.length === 0 && !hasKeys) return advice.opening;
  const isBelow = (square: Square): boolean => roomAt(square) === 'cellar';
  if (!hasKeys && unsearched.every(isBelow) && !isBelow(human.square))
    return advice.searchBelow(board.cellarDoor ?? '');
  return hasKeys ? advice.driveOrSearch : advice.goSearch(unsearched);
}
