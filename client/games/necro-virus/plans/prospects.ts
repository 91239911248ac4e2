import type { Activation, Board, Survivor } from '#shared/games/necro-virus/board.ts';
import { shotOf } from '#shared/games/necro-virus/combat/attacks.ts';
import type { Hunter } from '#shared/games/necro-virus/horde/hunting.ts';
import { huntersOf } from '#shared/games/necro-virus/horde/hunting.ts';
import { activationOf } from '#shared/games/necro-virus/survivors/activation.ts';
import { chanceDetected } from '#shared/games/necro-virus/survivors/detection.ts';
import { afterRoute } from '#shared/games/necro-virus/survivors/routes.ts';
import { count } from '#shared/lists.ts';
import type { Plan } from './plans.ts';

/** What the zombie phase holds for a Survivor who stops where it is. */
export interface Prospect {
  detected: number;
  hunters: Hunter[];
  /** Those of the hunters that would end on its tile. */
  biters: number;
}

export function prospectOf(board: Board, survivor: Survivor, activation: Activation): Prospect {
  const hunters = huntersOf(board, survivor);
  return {
    detected: chanceDetected(board, survivor, activation),
    hunters,
    biters: count(hunters, ({ step }) => step === survivor.tile),
  };
}

/** At the end of a plan. An attack is taken to miss, and a Drive has no prospect: riders are safe. */
export function prospectAfter(
  board: Board,
  survivor: Survivor,
  { action, route, whyNot }: Plan,
): Prospect | undefined {
  if (whyNot) return undefined;
  if (route) return prospectOf(board, ...afterRoute(board, survivor, route));
  const activation = activationOf(board, survivor);
  const exposed = { ...activation, exposed: true };
  if (action.type === 'debark')
    return prospectOf(board, { ...survivor, tile: action.tile }, exposed);
  if (action.type === 'work') return prospectOf(board, survivor, exposed);
  if (action.type !== 'attack') return undefined;
  return prospectOf(
    board,
    survivor,
    shotOf(board, survivor, action).weapon.noisy ? exposed : activation,
  );
}
