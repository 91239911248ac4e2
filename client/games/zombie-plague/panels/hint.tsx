import type { JSX } from 'preact';
import { Button, Icon } from '#client/app/controls.tsx';
import { announce } from '#client/app/toasts.tsx';
import { words } from '#client/wording/zombie-plague.ts';
import type { Human } from '#shared/zombie-plague/board.ts';
import { actingHuman } from '#shared/zombie-plague/figures.ts';
import { ICONS } from '../art/icons.ts';
import { type Model, useModel } from '../model.ts';
import { hintFor } from '../plans/hint.ts';
import { type Plan, poseOf } from '../plans/plan.ts';
import { plansFor } from '../plans/plans-for.ts';

function showHint(model: Model, human: Human): void {
  const { command, pose, spots } = hintFor(model.board.value, human);
  const endsThere = (plan: Plan): boolean =>
    poseOf(plan).square === pose.square && poseOf(plan).facing === pose.facing;
  for (const spot of spots) {
    const plans = plansFor(model, spot);
    const choice = typeof plans === 'string' ? -1 : plans.findIndex(endsThere);
    if (choice < 0) continue;
    model.select(spot, choice);
    model.point(spot);
    return;
  }
  if (command.type === 'use') {
    model.open({ kind: 'hand', human: human.id });
    announce(words.hints.play(model.cast.value.face(command.card)));
  } else {
    model.cancel();
    announce(words.hints.endTurn);
  }
}

/** For a player who has nobody to ask. */
export function HintButton(): JSX.Element | null {
  const model = useModel();
  const human = model.isMoving.value ? actingHuman(model.board.value) : undefined;
  if (!human || model.feed.table.value?.seats.length !== 1) return null;
  return (
    <Button class="square" label={words.hints.ask} keys="H" onClick={() => showHint(model, human)}>
      <Icon outline={ICONS.hint} />
    </Button>
  );
}
