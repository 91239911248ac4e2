import type { Board, Hero, Training } from '#shared/games/virus/board.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { START } from '#shared/games/virus/map/grid.ts';
import { isWiseToLeave } from '#shared/games/virus/turn/leaving.ts';
import { openDemands } from '#shared/games/virus/variants/demands.ts';
import { computerCell } from '#shared/games/virus/variants/extras.ts';
import { distinct } from '#shared/lists.ts';
import type { ICONS } from '../art/icons.ts';
import { FIGHT_STEP, goalOf } from '../variants/training/directions.ts';

interface GoalPlace {
  cell: Cell;
  icon: keyof typeof ICONS;
}

function trainingGoal(board: Board, hero: Hero, training: Training): GoalPlace[] {
  const isMet = training.passed || (training.step === FIGHT_STEP && training.fought[hero.seat]);
  const cell = isMet ? undefined : goalOf(board, hero, training);
  return cell ? [{ cell, icon: 'coach' }] : [];
}

/** Where there is something to be done next. Start is among them only if leaving would help. */
export function goalsOf(board: Board, hero: Hero | undefined): GoalPlace[] {
  const { ending, training, wayOpen, exits, antidote, child } = board;
  if (ending) return [];
  if (training && hero) return trainingGoal(board, hero, training);
  const leavers = (hero ? [hero] : board.heroes).filter(({ status }) => status === 'inside');
  const places: [Cell | false | undefined, GoalPlace['icon']][] = [
    ...exits.map((exit): [Cell | false, 'exit'] => [!wayOpen && exit, 'exit']),
    [wayOpen && antidote.cell, 'antidote'],
    [child?.follows === undefined && child?.cell, 'child'],
    [openDemands(board).includes('reboot') && computerCell(board), 'computer'],
    [wayOpen && leavers.some((one) => isWiseToLeave(board, one, 0)) && START, 'flee'],
  ];
  return distinct(
    places.flatMap(([cell, icon]) => (cell ? { cell, icon } : [])),
    ({ cell }) => cell,
  );
}
