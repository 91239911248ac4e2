import { words } from '#client/wording/zombie-plague.ts';
import type { Model } from '../model.ts';
import { commandsOf, type Plan } from './plan.ts';

function partnerIn(plan: Plan): string | undefined {
  const isAtHand = plan.kind === 'errand' && plan.turns === 1;
  return isAtHand && plan.deed?.type === 'trade' ? plan.deed.partner : undefined;
}

export function whyNotCarryOut(model: Model, plan: Plan): string | undefined {
  const [first] = commandsOf(plan);
  if (first) return model.whyNot(first);
  if (plan.kind === 'placing' || partnerIn(plan)) return undefined;
  const [step] = plan.route.steps;
  const firstStep = step && model.whyNot({ type: 'move', figure: plan.figure.id, steps: [step] });
  return firstStep ?? words.refusals.notEnoughPoints;
}

/** Does as much of the chosen plan as this turn pays for. */
export async function carryOut(model: Model): Promise<void> {
  const [plan, spot] = [model.plan.value, model.selection.value?.spot];
  if (!plan || spot === undefined) return;
  const reason = whyNotCarryOut(model, plan);
  if (reason) {
    model.refuse(reason, spot);
    return;
  }
  const { round } = model.board.value;
  const sending = model.send(...commandsOf(plan));
  // Figures move on, and the square that one stood on is no longer the goal.
  const isLasting = plan.kind === 'errand' && !['attack', 'trade'].includes(plan.deed?.type ?? '');
  if (isLasting && plan.turns > 1) model.unfinished.set(plan.figure.id, { spot, round });
  const partner = partnerIn(plan);
  if ((await sending) && partner) model.open({ kind: 'trade', human: partner });
}
