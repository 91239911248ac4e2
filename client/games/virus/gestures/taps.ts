import { warn } from '#client/app/toasts.tsx';
import type { Point } from '#client/stage/camera.ts';
import { edgeOf, neighbour, type Side, START, sideToward } from '#shared/virus/grid.ts';
import { judgeTiming } from '#shared/virus/legality/judge.ts';
import { cellUnder, worldOf } from '../layers/geometry.ts';
import type { Model } from '../model.ts';
import { promptTargets } from './deciding.ts';
import { movementTargets, planWalk, WAY_OUT, whyNotThrough } from './moving.ts';
import type { Target } from './target.ts';
import { edgeTargets, shotTargets } from './tools.ts';

/** How far from an edge's centre a tap still means the edge: less for a door beside a lit room. */
const EDGE_REACH = { marked: 42, unmarked: 22 };

/** Everything on the map that the player can tap now. Edges come first, as they lie on top. */
export function targetsOf(model: Model): Target[] {
  const [hero, prompt, intent] = [model.hero.value, model.prompt.value, model.intent.value];
  if (model.pinging.value) return [];
  if (prompt) return promptTargets(model, prompt);
  if (hero?.status !== 'inside') return [];
  if (intent.kind === 'shoot' || intent.kind === 'aim') return shotTargets(model);
  const edges = edgeTargets(model, hero, intent);
  const holdsTool = ['door', 'barrier', 'breach'].includes(intent.kind);
  return holdsTool ? edges : [...edges, ...movementTargets(model, hero)];
}

export function centreOf({ cell, side }: Target): Point {
  return worldOf(side ? edgeOf(cell, side) : cell);
}

function isHit(target: Target, point: Point): boolean {
  if (!target.side) return target.cell === cellUnder(point);
  const { x, y } = centreOf(target);
  return (
    Math.hypot(point.x - x, point.y - y) <= EDGE_REACH[target.unmarked ? 'unmarked' : 'marked']
  );
}

/** A tap beside the hero, or an arrow key, either acts or says why it cannot. */
function tapSide(model: Model, side: Side): void {
  const hero = model.hero.value;
  if (!hero) return;
  const cell = neighbour(hero.cell, side);
  const target = targetsOf(model).find((one) => one.cell === cell && !one.side);
  if (target) {
    target.tap();
    return;
  }
  const leaving = hero.cell === START && cell === WAY_OUT;
  const reason = leaving ? model.whyNot({ type: 'leave' }) : whyNotThrough(model, hero, side);
  if (reason) warn(reason);
  else model.cancel();
}

export function tapMap(model: Model, point: Point): void {
  const [board, hero] = [model.board.value, model.hero.value];
  const cell = cellUnder(point);
  if (model.pinging.value) {
    model.pinging.value = false;
    model.send({ type: 'ping', cell });
    return;
  }
  const target = targetsOf(model).find((one) => isHit(one, point));
  model.inspected.value = target ? undefined : cell;
  if (target?.selected && model.justArmed.value) return;
  if (target) {
    target.tap();
    return;
  }
  if (!hero || board.phase !== 'realTime') return;
  const side = sideToward(hero.cell, cell);
  const far = cell !== hero.cell && board.rooms[cell] && !judgeTiming(board, hero);
  if (side) tapSide(model, side);
  else if (far) planWalk(model, hero, cell);
  else model.intent.value = { kind: 'none' };
}

const ARROWS: Record<string, Side> = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
};

export function pressKey(model: Model, event: KeyboardEvent): void {
  // The arrows of a text box or a slider are its own.
  if (event.target instanceof Element && event.target.closest('input, select')) return;
  if (event.key === 'Escape') model.cancel();
  const side = ARROWS[event.key];
  // A held key must not spend cube after cube.
  if (!side || event.repeat || model.board.value.phase !== 'realTime') return;
  event.preventDefault();
  tapSide(model, side);
}
