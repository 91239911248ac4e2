import { words } from '#client/wording/zombie-plague.ts';
import { lowest, required } from '#shared/lists.ts';
import type { Board } from '#shared/zombie-plague/board.ts';
import { engineRoll } from '#shared/zombie-plague/deeds.ts';
import { areKeysFound, livingHumans, riders } from '#shared/zombie-plague/figures.ts';
import { searchSquares } from '#shared/zombie-plague/house.ts';
import { refugesOf, type Siege, siegeOf } from '#shared/zombie-plague/refuges.ts';
import { CARD_ICONS } from './art/card-icons.ts';
import { ICONS } from './art/icons.ts';

export interface Goal {
  icon: string;
  name: string;
  detail?: string;
  share?: [done: number, of: number];
  isDone?: boolean;
}

/** The house, or in the short game the room that is nearest to being sealed. */
export function siegeUpstairs(board: Board): Siege {
  const sieges = refugesOf(board).flatMap((refuge) =>
    refuge === 'cellar' ? [] : siegeOf(board, refuge),
  );
  return required(
    lowest(sieges, ({ open, outside }) => open.length + outside.length),
    'refuge',
  );
}

function counted(goal: Goal, left: number, of: number): Goal {
  return of === 0 ? goal : { isDone: left === 0, ...goal, share: [of - left, of] };
}

/** They must hold together (ZP-12). */
export function siegeGoals(board: Board): Goal[] {
  const { goals } = words;
  if (board.epilogue?.feud)
    return [{ icon: ICONS.feud, name: goals.feud, detail: goals.feudDetail }];
  if (board.epilogue) return [{ icon: ICONS.house, name: goals.truce, detail: goals.truceDetail }];
  const { refuge, seal, open, unsearched, outside, intruders } = siegeUpstairs(board);
  const sealing = {
    icon: ICONS.barricade,
    name: goals.seal(refuge),
    detail: board.shortGame ? goals.anyRoom : undefined,
  };
  const clearing = intruders.length > 0 && {
    detail: goals.intruders(intruders.length),
    isDone: false,
  };
  return [
    counted(
      { icon: ICONS.search, name: goals.search },
      unsearched.length,
      searchSquares(board).length,
    ),
    counted(sealing, open.length, seal.length),
    counted(
      { icon: ICONS.house, name: goals.inside, ...clearing },
      outside.length,
      livingHumans(board).length,
    ),
  ];
}

function carGoal(board: Board): Goal {
  const { car: name, keys, boarding } = words.goals;
  const humans = livingHumans(board);
  if (board.discards.includes('carKeys')) return { icon: ICONS.car, name, detail: keys.lost };
  if (areKeysFound(board)) {
    const share: Goal['share'] = [riders(board).length, humans.length];
    return { icon: CARD_ICONS.carKeys, name, detail: boarding(engineRoll(board)), share };
  }
  const isBlind = humans.some(({ cards }) => cards.some(({ face }) => !face));
  return { icon: ICONS.car, name, detail: isBlind ? keys.unseen : keys.unfound };
}

/** Each is a way to win by itself (ZP-13). */
export function otherGoals(board: Board): Goal[] {
  if (board.epilogue) return [];
  if (board.cellarDoor === undefined) return [carGoal(board)];
  const { open, outside } = siegeOf(board, 'cellar');
  const humans = livingHumans(board).length;
  const detail = words.goals.cellar(humans - outside.length, humans);
  return [
    carGoal(board),
    { icon: ICONS.stairs, name: words.goals.seal('cellar'), detail, share: [1 - open.length, 1] },
  ];
}
