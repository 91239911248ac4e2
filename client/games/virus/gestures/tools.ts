import type { Hero } from '#shared/virus/board.ts';
import { type Cell, gridDistance, SIDES, type Side, START } from '#shared/virus/grid.ts';
import type { ThrowAction } from '#shared/virus/legality/attacks.ts';
import type { EdgeAction } from '#shared/virus/legality/tokens.ts';
import { tokenOn } from '#shared/virus/map.ts';
import { groupCells, heroesInside } from '#shared/virus/occupants.ts';
import { type Loadout, PIECES } from '#shared/virus/vocabulary.ts';
import type { Intent, Model } from '../model.ts';
import { placeName } from '../wording/places.ts';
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

function edgeLabel(action: EdgeAction): string {
  if (action.type === 'workDoor')
    return `${action.closed ? 'Close' : 'Open'} the ${action.side} door`;
  const labels = {
    breach: 'Breach the wall',
    placeDoor: 'Fit the door',
    placeBarrier: 'Put up the barrier',
    changeBars: 'Change the bars',
    removeBarrier: 'Remove the barrier',
  };
  return `${labels[action.type]} to the ${action.side}`;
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
        label: edgeLabel(action),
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

export interface Quarry {
  at: Cell;
  hero?: number;
}

export function attackOn({ at, hero }: Quarry, loadout: Loadout): ThrowAction {
  return hero === undefined
    ? { type: 'shoot', at, loadout }
    : { type: 'attackHero', target: hero, loadout };
}

/** The groups and heroes that could be thrown at from here. */
export function quarries(model: Model): Quarry[] {
  const board = model.board.value;
  const groups = groupCells(board).map((at) => ({ at }));
  const heroes = heroesInside(board).map(({ cell, seat }) => ({ at: cell, hero: seat }));
  const from = model.hero.value?.cell ?? START;
  return [...groups, ...heroes]
    .filter((quarry) => !model.whyNot(attackOn(quarry, { cube: 1 })))
    .sort((one, other) => gridDistance(from, one.at) - gridDistance(from, other.at));
}

/** Heroes are aimed at from the panel, where they can be told from the creatures around them. */
export function shotTargets(model: Model): Target[] {
  const intent = model.intent.value;
  return quarries(model)
    .filter(({ hero }) => hero === undefined)
    .map(({ at }) => ({
      cell: at,
      label: `Aim at ${placeName(model.board.value, at)}`,
      tag: intent.kind !== 'aim' ? 'TARGET' : intent.at === at ? 'AIMING' : undefined,
      tap() {
        model.intent.value = { kind: 'aim', at };
      },
    }));
}

/** What the barrier tool can be set to here, the strongest barrier first. */
export function barrierSettings(model: Model, hero: Hero): (number | 'remove')[] {
  return ([3, 2, 1, 0, 'remove'] as const).filter(
    (bars) => edgeTargets(model, hero, { kind: 'barrier', bars }).length > 0,
  );
}
