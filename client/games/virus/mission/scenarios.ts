import type { Board } from '#shared/games/virus/board.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import type { Demand } from '#shared/games/virus/vocabulary.ts';

const DEMANDS: readonly Demand[] = ['captive', 'saveTheChild', 'reboot'];

export function demandsOf(board: Board): Demand[] {
  return DEMANDS.filter((demand) => board.demands[demand]);
}

export function openDemands(board: Board): Demand[] {
  return DEMANDS.filter((demand) => board.demands[demand]?.state === 'open');
}

/** Whose a scenario's room is. The Captive's is laid at setup, and so before the Child's. */
export function scenarioOf({ rooms, demands }: Board, cell: Cell): Demand {
  if (rooms[cell]?.symbol === 'computer') return 'reboot';
  const first = Object.keys(rooms).find(
    (one) => rooms[one]?.kind === 'scenario' && !rooms[one].symbol,
  );
  return demands.captive && cell === first ? 'captive' : 'saveTheChild';
}
