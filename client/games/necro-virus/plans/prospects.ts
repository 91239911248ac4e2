import type { Activation, Board, Survivor } from '#shared/games/necro-virus/board.ts';
import { shotOf } from '#shared/games/necro-virus/combat/attacks.ts';
import { survivorNamed } from '#shared/games/necro-virus/figures.ts';
import type { Hunter } from '#shared/games/necro-virus/horde/hunting.ts';
import { huntersOf } from '#shared/games/necro-virus/horde/hunting.ts';
import { activationOf } from '#shared/games/necro-virus/survivors/activation.ts';
import { chanceDetected } from '#shared/games/necro-virus/survivors/detection.ts';
import { afterRoute } from '#shared/games/necro-virus/survivors/routes.ts';
import { count, lowest, sum } from '#shared/lists.ts';
import type { Plan } from './plans.ts';

/** What the zombie phase holds for a Survivor who stops where it is. */
export interface Prospect {
  detected: number;
  hunters: Hunter[];
  /** Those of the hunters that would end on its tile. */
  biters: number;
}

/** The boards that the last Survivor's closing roll could leave, each with its chance. */
function afterLastRoll(board: Board, { id }: Survivor): { after: Board; chance: number }[] {
  const [{ activation }, last] = [board, survivorNamed(board, board.activation?.survivor)];
  if (!activation || !last || last.id === id) return [{ after: board, chance: 1 }];
  const seen = chanceDetected(board, last, activation);
  return [true, false].map((detected) => ({
    after: {
      ...board,
      survivors: board.survivors.map((one) => (one === last ? { ...one, detected } : one)),
    },
    chance: detected ? seen : 1 - seen,
  }));
}

/** `noticed` is the chance of being detected on the way there. */
export function prospectOf(
  board: Board,
  survivor: Survivor,
  activation: Activation,
  noticed = 0,
): Prospect {
  const outcomes = afterLastRoll(board, survivor);
  const atClose = sum(
    outcomes,
    ({ after, chance }) => chance * chanceDetected(after, survivor, activation),
  );
  const hunters = huntersOf(lowest(outcomes, ({ chance }) => -chance)?.after ?? board, survivor);
  return {
    detected: noticed + (1 - noticed) * atClose,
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
  if (route) return prospectOf(board, ...afterRoute(board, survivor, route), route.noticed);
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
