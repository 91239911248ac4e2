import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { sentences } from '#client/wording/grammar.ts';
import { words } from '#client/wording/zombie-plague.ts';
import { count } from '#shared/lists.ts';
import type { Aim } from '#shared/zombie-plague/aim.ts';
import type { Board } from '#shared/zombie-plague/board.ts';
import { type Effect, oddsOf } from '#shared/zombie-plague/chart.ts';
import { CAR } from '#shared/zombie-plague/content/map.ts';
import { engineRoll } from '#shared/zombie-plague/deeds.ts';
import { figureAt, isHuman } from '#shared/zombie-plague/figures.ts';
import { overrunWarning } from '../advice.ts';
import type { Cast } from '../cast.ts';
import { idToPlace } from '../layers/preview.ts';
import { useModel } from '../model.ts';
import { carryOut, whyNotCarryOut } from '../plans/carrying-out.ts';
import { aimAtEnd, type Plan, poseOf, type Spot } from '../plans/plan.ts';
import { Choices } from './plan-choices.tsx';

const { titles, confirm } = words.plans;
const EFFECTS: readonly Effect[] = ['kill', 'shove', 'miss', 'fumble'];

function titleOf(board: Board, cast: Cast, plan: Plan, spot: Spot): string {
  if (plan.kind === 'placing') return titles.place(cast.figure(idToPlace(board)), spot);
  const { deed, figure } = plan;
  switch (deed?.type) {
    case 'search':
    case 'barricade':
    case 'unbarricade':
      return titles[deed.type](spot);
    case 'attack':
      return titles.attack(aimAtEnd(board, plan)?.targets.map(({ id }) => cast.figure(id)) ?? []);
    case 'trade':
    case 'bite':
      return titles[deed.type](cast.figure(figureAt(board, spot)?.id ?? ''));
    case 'startEngine':
      return titles.startEngine;
    default:
      return spot === CAR ? titles.car : spot === figure.square ? titles.turn : titles.walk(spot);
  }
}

function detailOf(board: Board, plan: Plan): string {
  if (plan.kind === 'placing') return words.plans.chooseFacing;
  const { route, cost, turns, deed } = plan;
  const quarterTurns = count(route.steps, (step) => step === 'left' || step === 'right');
  const windows = count(route.strides, (stride) => stride.cost > 1);
  return sentences([
    words.plans.walk({
      steps: route.steps.length - quarterTurns - windows,
      windows,
      quarterTurns,
      cost,
      turns,
      deed: deed?.type,
    }),
    ...route.strides.map(({ breaks }) => breaks && words.plans.breaks(breaks)),
    deed?.type === 'bite' && words.plans.biteOdds,
    deed?.type === 'startEngine' && words.plans.engineOdds(engineRoll(board)),
  ]);
}

function Odds({ aim: { weapon, targets } }: { aim: Aim }): JSX.Element {
  const odds = oddsOf(weapon, targets.every(isHuman));
  return (
    <ul class="odds">
      {EFFECTS.filter((effect) => odds[effect] > 0).map((effect) => (
        <li key={effect} class={effect} style={{ flexGrow: odds[effect] * 100 }}>
          {words.odds.of(effect, odds[effect])}
        </li>
      ))}
    </ul>
  );
}

export function PlanPanel({ plan }: { plan: Plan }): JSX.Element {
  const model = useModel();
  const [board, cast] = [model.board.value, model.cast.value];
  const aim = aimAtEnd(board, plan);
  const endangered = board.epilogue?.feud ? [] : (aim?.targets.filter(isHuman) ?? []);
  const verb =
    confirm[
      plan.kind === 'placing' ? 'place' : plan.turns > 1 ? 'setOut' : (plan.deed?.type ?? 'walk')
    ];
  return (
    <>
      <h1>{titleOf(board, cast, plan, model.selection.value?.spot ?? '')}</h1>
      {endangered.length > 0 ? (
        <p class="warning">{words.plans.endangers(endangered.map(({ id }) => cast.figure(id)))}</p>
      ) : (
        <p>{detailOf(board, plan)}</p>
      )}
      {poseOf(plan).square === CAR && <p class="warning">{overrunWarning(board)}</p>}
      {aim && <Odds aim={aim} />}
      {aim?.targets.every(isHuman) && <small>{words.plans.onlyShoves}</small>}
      <div class="row choices">
        <Choices plan={plan} />
        <Button
          class="primary grow"
          keys="Enter"
          label={words.plans.confirmLabel(verb)}
          whyNot={whyNotCarryOut(model, plan)}
          onClick={() => carryOut(model)}
        >
          {verb}
        </Button>
      </div>
    </>
  );
}
