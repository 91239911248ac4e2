import type { Board, Refuge, Zombie } from '#shared/games/zombie-plague/board.ts';
import { areKeysFound, cardOf, livingHumans, riders } from '#shared/games/zombie-plague/figures.ts';
import { engineRoll } from '#shared/games/zombie-plague/humans/actions.ts';
import { searchSquares } from '#shared/games/zombie-plague/map/house.ts';
import { refugesOf, type Siege, siegeOf } from '#shared/games/zombie-plague/turn/refuges.ts';
import { lowest, required } from '#shared/lists.ts';
import type { ICONS } from '../art/icons.ts';
import { goalWords } from './words.ts';

export interface Goal {
  icon: keyof typeof ICONS;
  name: string;
  detail?: string;
  share?: [done: number, of: number];
  /** The zombies that stand in its way. */
  intruders?: number;
  isDone?: boolean;
}

/** Of these refuges, the one that is nearest to done. Between equals, the one that people are in. */
export function nearestSiege(board: Board, refuges: Refuge[]): Siege {
  const lacking = ({ open, outside, intruders }: Siege): number =>
    open.length + intruders.length + outside.length * 1.1;
  const sieges = refuges.map((refuge) => siegeOf(board, refuge));
  return required(lowest(sieges, lacking), 'refuge');
}

function counted(goal: Goal, left: number, of: number): Goal {
  return of === 0 ? goal : { isDone: left === 0, ...goal, share: [of - left, of] };
}

function clearing({ length }: string[]): Partial<Goal> {
  return length > 0
    ? { detail: goalWords.intruders(length), intruders: length, isDone: false }
    : {};
}

/** They must hold together (ZP-12). */
export function siegeGoals(board: Board): Goal[] {
  if (board.epilogue?.feud)
    return [{ icon: 'feud', name: goalWords.feud, detail: goalWords.feudDetail }];
  if (board.epilogue)
    return [{ icon: 'house', name: goalWords.truce, detail: goalWords.truceDetail }];
  const upstairs = refugesOf(board).filter((one) => one !== 'cellar');
  const { refuge, seal, open, unsearched, outside, intruders } = nearestSiege(board, upstairs);
  const sealing: Goal = {
    icon: 'barricade',
    name: goalWords.seal(refuge),
    detail: board.shortGame ? goalWords.anyRoom : undefined,
  };
  return [
    counted(
      { icon: 'search', name: goalWords.search },
      unsearched.length,
      searchSquares(board).length,
    ),
    counted(sealing, open.length, seal.length),
    counted(
      { icon: 'house', name: goalWords.inside, ...clearing(intruders) },
      outside.length,
      livingHumans(board).length,
    ),
  ];
}

export function zombieWithKeys({ zombies }: Board): Zombie | undefined {
  return Object.values(zombies).find((zombie) => cardOf(zombie, 'carKeys'));
}

function carGoal(board: Board): Goal {
  const { car: name, keys, boarding } = goalWords;
  const humans = livingHumans(board);
  if (board.discards.includes('carKeys')) return { icon: 'car', name, detail: keys.lost };
  if (zombieWithKeys(board)) return { icon: 'car', name, detail: keys.onZombie };
  if (areKeysFound(board)) {
    const detail = boarding(engineRoll(board));
    const afoot = humans.length - riders(board).length;
    return counted({ icon: 'car', name, detail, isDone: false }, afoot, humans.length);
  }
  const isBlind = humans.some(({ cards }) => cards.some(({ face }) => !face));
  return { icon: 'car', name, detail: isBlind ? keys.unseen : keys.unfound };
}

function cellarGoal(board: Board): Goal {
  const { cellar: name, cellarUnfound, cellarHow } = goalWords;
  if (board.cellarDoor === undefined) return { icon: 'stairs', name, detail: cellarUnfound };
  const { outside, intruders } = siegeOf(board, 'cellar');
  const goal: Goal = { icon: 'stairs', name, detail: cellarHow, isDone: board.refuge === 'cellar' };
  return counted({ ...goal, ...clearing(intruders) }, outside.length, livingHumans(board).length);
}

/** Each is a way to win by itself (ZP-13). */
export function otherGoals(board: Board): Goal[] {
  return board.epilogue ? [] : [carGoal(board), cellarGoal(board)];
}
