import { words } from '#client/wording/virus.ts';
import type { Hero } from '#shared/virus/board.ts';
import { type Cell, gridDistance, SIDES, type Side, START } from '#shared/virus/grid.ts';
import type { EdgeAction } from '#shared/virus/legality/tokens.ts';
import { tokenOn } from '#shared/virus/map.ts';
import { groupCells, heroesInside } from '#shared/virus/occupants.ts';
import { linesOfFire } from '#shared/virus/shooting.ts';
import { type Loadout, PIECES } from '#shared/virus/vocabulary.ts';
import type { Intent } from '../intent.ts';
import type { Model } from '../model.ts';
import { placeOf } from '../wording/places.ts';
import type { Target } from './target.ts';

/** What the tool in hand would do to one side of the hero's room. A door needs no tool. */
function edgeAction(model: Model, hero: Hero, tool: Intent, side: Side): EdgeAction | undefined {
  const token = tokenOn(model.board.value, hero.cell, side);
  if (tool.kind === 'breach') return { type: 'breach', side };
  if (tool.kind === 'barrier') {
    if (tool.bars === 'remove') return { type: 'removeBarrier', side };
    return {
      type: token?.kind === 'barrier' ? 'changeBars' : 'placeBarrier',
      side,
      bars: tool.bars,
    };
  }
  if (token?.kind === 'door') return { type: 'workDoor', side, closed: !token.closed };
  return tool.kind === 'door' ? { type: 'placeDoor', side, closed: tool.closed } : undefined;
}

export function edgeTargets(model: Model, hero: Hero, tool: Intent): Target[] {
  return SIDES.flatMap((side) => {
    const action = edgeAction(model, hero, tool, side);
    if (!action || model.whyNot(action)) return [];
    const unmarked = action.type === 'workDoor' && tool.kind !== 'door';
    return [
      {
        cell: hero.cell,
        side,
        label: words.targets.edge(action),
        unmarked,
        tap: model.offer(action).onClick,
      },
    ];
  });
}

/** The remembered loadout, cut down to what the hero holds. */
export function loadoutOf(model: Model, hero: Hero): Loadout {
  const wanted = model.loadout.value;
  const held = PIECES.map((kind) => [kind, Math.min(wanted[kind] ?? 0, hero.stock[kind])] as const);
  return Object.fromEntries(held.filter(([, amount]) => amount > 0));
}

/** The rooms with creatures that could be shot at from here, the nearest first. */
export function groupsInRange(model: Model): Cell[] {
  const [board, from] = [model.board.value, model.hero.value?.cell ?? START];
  const lines = linesOfFire(board, from);
  return groupCells(board)
    .filter((at) => lines.has(at) && !model.whyNot({ type: 'shoot', at, loadout: { cube: 1 } }))
    .sort((one, other) => gridDistance(from, one) - gridDistance(from, other));
}

/** Heroes are attacked from the panel, where they can be told from the creatures around them. */
export function heroesInRange(model: Model): Hero[] {
  return heroesInside(model.board.value).filter(
    ({ seat }) => !model.whyNot({ type: 'attackHero', target: seat, loadout: { cube: 1 } }),
  );
}

/** The nearest group is aimed at until another is picked. */
export function aimOf(model: Model): Cell | undefined {
  const [intent, groups] = [model.intent.value, groupsInRange(model)];
  return groups.find((at) => intent.kind === 'shoot' && at === intent.at) ?? groups[0];
}

export function shotTargets(model: Model): Target[] {
  const aim = aimOf(model);
  return groupsInRange(model).map((at) => ({
    cell: at,
    label: words.targets.aim(placeOf(model.board.value, at)),
    selected: at === aim,
    tag: at === aim ? words.targets.aiming : words.targets.target,
    tap() {
      model.intent.value = { kind: 'shoot', at };
    },
  }));
}

/** What the barrier tool can be set to here, the strongest barrier first. */
export function barrierSettings(model: Model, hero: Hero): (number | 'remove')[] {
  return ([3, 2, 1, 0, 'remove'] as const).filter(
    (bars) => edgeTargets(model, hero, { kind: 'barrier', bars }).length > 0,
  );
}
