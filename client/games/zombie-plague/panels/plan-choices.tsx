import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { words } from '#client/wording/zombie-plague.ts';
import type { Board } from '#shared/zombie-plague/board.ts';
import { CAR } from '#shared/zombie-plague/content/map.ts';
import { DIRECTIONS } from '#shared/zombie-plague/grid.ts';
import { roomAt } from '#shared/zombie-plague/house.ts';
import { useModel } from '../model.ts';
import { aimAtEnd, type Errand, type Plan, poseOf } from '../plans/plan.ts';
import { Arrow } from './pictures.tsx';

function nameOf(board: Board, plan: Errand): string {
  const { deed, route } = plan;
  if (deed?.type === 'trade') return words.plans.confirm.trade;
  if (deed?.type !== 'attack') return words.plans.from(roomAt(route.square));
  if (deed.mode === 'weapon') return words.cards.name(aimAtEnd(board, plan)?.weapon);
  return deed.mode === 'bat' ? words.plans.asBat : words.plans.unarmed;
}

/** The other ways to the same end: a facing for a walk, a side for a door, a weapon for an attack. */
export function Choices({ plan }: { plan: Plan }): JSX.Element {
  const model = useModel();
  const [plans, spot = ''] = [model.plans.value, model.selection.value?.spot];
  const offer = (one: Plan | undefined) => ({
    pressed: one === plan,
    whyNot: one ? undefined : words.plans.noFacing,
    onClick: () => one && model.select(spot, plans.indexOf(one)),
  });
  if (plan.kind === 'errand' && (plan.deed || spot === CAR)) {
    const errands = plans.length > 1 ? plans.filter((one) => one.kind === 'errand') : [];
    return (
      <>
        {errands.map((one) => (
          <Button key={one} class="way" {...offer(one)}>
            {nameOf(model.board.value, one)}
          </Button>
        ))}
      </>
    );
  }
  return (
    <>
      {DIRECTIONS.map((facing) => {
        const one = plans.find((other) => poseOf(other).facing === facing);
        const cost = one?.kind === 'errand' ? one.cost : undefined;
        return (
          <Button
            key={facing}
            class="facing"
            label={words.plans.facing(facing, cost)}
            {...offer(one)}
          >
            <Arrow toward={facing} />
            {cost}
          </Button>
        );
      })}
    </>
  );
}
