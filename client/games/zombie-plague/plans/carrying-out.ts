import { ZOMBIE_PLAGUE_REFUSALS } from '#shared/games/zombie-plague/refusals.ts';
import { commandsOf } from '../controls/commands.ts';
import { selectionOf } from '../controls/selection.ts';
import type { Model } from '../model.ts';
import { commandsFor, type Plan } from './plan.ts';

function partnerIn(plan: Plan): string | undefined {
  const isAtHand = plan.kind === 'walk' && plan.turns === 1;
  return isAtHand && plan.deed?.type === 'trade' ? plan.deed.partner : undefined;
}

export function whyNotCarryOut(model: Model, plan: Plan): string | undefined {
  const [first] = commandsFor(plan);
  if (first) return commandsOf(model).whyNot(first);
  if (plan.kind === 'placing' || partnerIn(plan)) return undefined;
  const [step] = plan.route.steps;
  const firstStep =
    step && commandsOf(model).whyNot({ type: 'move', figure: plan.figure.id, steps: [step] });
  return firstStep ?? ZOMBIE_PLAGUE_REFUSALS.notEnoughPoints;
}

/** Does as much of the chosen plan as this turn pays for. */
export async function carryOut(model: Model): Promise<void> {
  const [plan, spot] = [selectionOf(model).plan.value, selectionOf(model).picked.value?.spot];
  if (!plan || spot === undefined) return;
  const reason = whyNotCarryOut(model, plan);
  if (reason) {
    commandsOf(model).refuse(reason, spot);
    return;
  }
  const { round } = model.board.value;
  const sending = commandsOf(model).send(...commandsFor(plan));
  // Figures move on, and the square that one stood on is no longer the goal.
  const isLasting = plan.kind === 'walk' && !['attack', 'trade'].includes(plan.deed?.type ?? '');
  if (isLasting && plan.turns > 1)
    selectionOf(model).setUnfinished(plan.figure.id, { spot, round, deed: plan.deed?.type });
  const partner = partnerIn(plan);
  if ((await sending) && partner) selectionOf(model).open({ kind: 'trade', human: partner });
}
