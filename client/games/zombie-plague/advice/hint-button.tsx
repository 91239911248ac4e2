import type { JSX } from 'preact';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import { announce } from '#client/kit/controls/toasts.tsx';
import type { Human } from '#shared/games/zombie-plague/board.ts';
import { actingHuman } from '#shared/games/zombie-plague/figures.ts';
import { ICONS } from '../art/icons.ts';
import { selectionOf } from '../controls/selection.ts';
import { type Model, useModel } from '../model.ts';
import { type Plan, poseOf } from '../plans/plan.ts';
import { plansFor } from '../plans/plans-for.ts';
import { hintFor } from './hint.ts';
import { hintWords } from './words.ts';

function showHint(model: Model, human: Human): void {
  const { command, pose, spots } = hintFor(model.board.value, human);
  const endsThere = (plan: Plan): boolean =>
    poseOf(plan).square === pose.square && poseOf(plan).facing === pose.facing;
  for (const spot of spots) {
    const plans = plansFor(model, spot);
    const choice = typeof plans === 'string' ? -1 : plans.findIndex(endsThere);
    if (choice < 0) continue;
    selectionOf(model).select(spot, choice);
    selectionOf(model).point(spot);
    return;
  }
  if (command.type === 'use') {
    selectionOf(model).open({ kind: 'hand', human: human.id });
    announce(hintWords.play(model.names.value.face(command.card)));
  } else {
    selectionOf(model).cancel();
    announce(hintWords.endTurn);
  }
}

/** For a player who has nobody to ask. */
export function HintButton(): JSX.Element | null {
  const model = useModel();
  const human = model.isMoving.value ? actingHuman(model.board.value) : undefined;
  if (!human || model.feed.table.value?.seats.length !== 1) return null;
  return (
    <Button class="square" label={hintWords.ask} keys="H" onClick={() => showHint(model, human)}>
      <Icon outline={ICONS.hint} />
    </Button>
  );
}
