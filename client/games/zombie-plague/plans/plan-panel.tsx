import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import { sentences } from '#client/kit/grammar.ts';
import type { Board } from '#shared/games/zombie-plague/board.ts';
import type { Aim } from '#shared/games/zombie-plague/combat/aim.ts';
import { type Effect, oddsOf } from '#shared/games/zombie-plague/combat/attack-chart.ts';
import { armourAgainst, seenToHold } from '#shared/games/zombie-plague/combat/bites.ts';
import { CAR } from '#shared/games/zombie-plague/content/map.ts';
import { figureAt, isHuman } from '#shared/games/zombie-plague/figures.ts';
import { victimOf } from '#shared/games/zombie-plague/horde/zombie-steps.ts';
import { engineRoll } from '#shared/games/zombie-plague/humans/actions.ts';
import type { Pose } from '#shared/games/zombie-plague/map/grid.ts';
import { BITE_ROLL } from '#shared/games/zombie-plague/numbers.ts';
import { count } from '#shared/lists.ts';
import { overrunWarning } from '../advice/advice.ts';
import { selectionOf } from '../controls/selection.ts';
import type { FigureNames } from '../humans/figure-names.ts';
import { useModel } from '../model.ts';
import { carryOut, whyNotCarryOut } from './carrying-out.ts';
import { aimAtEnd, type Plan, poseOf, type Spot } from './plan.ts';
import { Choices } from './plan-choices.tsx';
import { idToPlace } from './preview-layer.ts';
import { oddsWords, planWords } from './words.ts';

const { titles, confirm } = planWords;
const EFFECTS: readonly Effect[] = ['kill', 'shove', 'miss', 'fumble'];

function titleOf(board: Board, names: FigureNames, plan: Plan, spot: Spot): string {
  if (plan.kind === 'placing') return titles.place(names.figure(idToPlace(board)), spot);
  const { deed, figure } = plan;
  switch (deed?.type) {
    case 'search':
    case 'barricade':
    case 'unbarricade':
      return titles[deed.type](spot);
    case 'attack':
      return titles.attack(aimAtEnd(board, plan)?.targets.map(({ id }) => names.figure(id)) ?? []);
    case 'trade':
    case 'bite':
      return titles[deed.type](names.figure(figureAt(board, spot)?.id ?? ''));
    case 'startEngine':
      return titles.startEngine;
    default:
      return spot === CAR ? titles.car : spot === figure.square ? titles.turn : titles.walk(spot);
  }
}

function biteOdds(board: Board, biter: Pose): string | undefined {
  const victim = victimOf(board, biter);
  if (!victim) return undefined;
  const armour = (roll: number) => armourAgainst(victim, biter, roll, seenToHold(victim));
  const lowestHit = [BITE_ROLL, 6].find((roll) => !armour(roll));
  return planWords.biteOdds(
    lowestHit,
    armour(BITE_ROLL),
    victim.cards.some(({ face }) => !face),
  );
}

function detailOf(board: Board, plan: Plan): string {
  if (plan.kind === 'placing') return planWords.chooseFacing;
  const { route, cost, turns, deed } = plan;
  const quarterTurns = count(route.steps, (step) => step === 'left' || step === 'right');
  const windows = count(route.strides, (stride) => stride.cost > 1);
  return sentences([
    planWords.walk({
      steps: route.steps.length - quarterTurns - windows,
      windows,
      quarterTurns,
      cost,
      turns,
      deed: deed?.type,
    }),
    ...route.strides.map(({ breaks }) => breaks && planWords.breaks(breaks)),
    deed?.type === 'bite' && biteOdds(board, route),
    deed?.type === 'startEngine' && planWords.engineOdds(engineRoll(board)),
  ]);
}

function Odds({ aim: { weapon, targets } }: { aim: Aim }): JSX.Element {
  const odds = oddsOf(weapon, targets.every(isHuman));
  return (
    <ul class="odds">
      {EFFECTS.filter((effect) => odds[effect] > 0).map((effect) => (
        <li key={effect} class={effect} style={{ flexGrow: odds[effect] * 100 }}>
          {oddsWords.of(effect, odds[effect])}
        </li>
      ))}
    </ul>
  );
}

export function PlanPanel({ plan }: { plan: Plan }): JSX.Element {
  const model = useModel();
  const [board, names] = [model.board.value, model.names.value];
  const aim = aimAtEnd(board, plan);
  const endangered = board.epilogue?.feud ? [] : (aim?.targets.filter(isHuman) ?? []);
  const verb =
    confirm[
      plan.kind === 'placing' ? 'place' : plan.turns > 1 ? 'setOut' : (plan.deed?.type ?? 'walk')
    ];
  return (
    <>
      <h1>{titleOf(board, names, plan, selectionOf(model).picked.value?.spot ?? '')}</h1>
      {endangered.length > 0 ? (
        <p class="warning">{planWords.endangers(endangered.map(({ id }) => names.figure(id)))}</p>
      ) : (
        <p>{detailOf(board, plan)}</p>
      )}
      {poseOf(plan).square === CAR && <p class="warning">{overrunWarning(board)}</p>}
      {aim && <Odds aim={aim} />}
      {aim?.targets.every(isHuman) && <small>{planWords.onlyShoves}</small>}
      <div class="row choices">
        <Choices plan={plan} />
        <Button
          class="primary grow"
          keys="Enter"
          label={planWords.confirmLabel(verb)}
          whyNot={whyNotCarryOut(model, plan)}
          onClick={() => carryOut(model)}
        >
          {verb}
        </Button>
      </div>
    </>
  );
}
