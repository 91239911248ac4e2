import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Board } from '#shared/games/zombie-plague/board.ts';
import { CAR } from '#shared/games/zombie-plague/content/map.ts';
import { DIRECTIONS } from '#shared/games/zombie-plague/map/grid.ts';
import { roomAt } from '#shared/games/zombie-plague/map/house.ts';
import { Arrow } from '../art/pictures.tsx';
import { cardWords } from '../cards/words.ts';
import { selectionOf } from '../controls/selection.ts';
import { useModel } from '../model.ts';
import { aimAtEnd, type Plan, poseOf, type Walk } from './plan.ts';
import { planWords } from './words.ts';

function nameOf(board: Board, plan: Walk): string {
  const { deed, route } = plan;
  if (deed?.type === 'trade') return planWords.confirm.trade;
  if (deed?.type !== 'attack') return planWords.from(roomAt(route.square));
  if (deed.mode === 'weapon') return cardWords.name(aimAtEnd(board, plan)?.weapon);
  return deed.mode === 'bat' ? planWords.asBat : planWords.unarmed;
}

/** The other ways to the same end: a facing for a walk, a side for a door, a weapon for an attack. */
export function Choices({ plan }: { plan: Plan }): JSX.Element {
  const model = useModel();
  const [plans, spot = ''] = [
    selectionOf(model).plans.value,
    selectionOf(model).picked.value?.spot,
  ];
  const offer = (one: Plan | undefined) => ({
    pressed: one === plan,
    whyNot: one ? undefined : planWords.noFacing,
    onClick: () => one && selectionOf(model).select(spot, plans.indexOf(one)),
  });
  if (plan.kind === 'walk' && (plan.deed || spot === CAR)) {
    const walks = plans.length > 1 ? plans.filter((one) => one.kind === 'walk') : [];
    return (
      <>
        {walks.map((one) => (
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
        const cost = one?.kind === 'walk' ? one.cost : undefined;
        return (
          <Button
            key={facing}
            class="facing"
            label={planWords.facing(facing, cost)}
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
