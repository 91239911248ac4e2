import type { Board } from '#shared/games/virus/board.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import type { Demand } from '#shared/games/virus/vocabulary.ts';

/** Whose a scenario's room is. The Captive's is laid at setup, and so before the Child's. */
export function scenarioOf({ rooms, demands }: Board, cell: Cell): Demand {
  if (rooms[cell]?.symbol === 'computer') return 'reboot';
  const first = Object.keys(rooms).find(
    (one) => rooms[one]?.kind === 'scenario' && !rooms[one].symbol,
  );
  return demands.captive && cell === first ? 'captive' : 'saveTheChild';
}
