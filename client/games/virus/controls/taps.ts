import type { Point } from '#client/map/camera.ts';
import { whyIllegalTiming } from '#shared/games/virus/legality.ts';
import {
  type Cell,
  edgeOf,
  neighbour,
  type Side,
  START,
  sideToward,
} from '#shared/games/virus/map/grid.ts';
import { WAY_OUT } from '#shared/games/virus/map/way-out.ts';
import { VIRUS_REFUSALS } from '#shared/games/virus/refusals.ts';
import { movementTargets, planWalk, whyNotThrough } from '../heroes/moving.ts';
import { cellUnder, worldOf } from '../map/geometry.ts';
import type { Model } from '../model.ts';
import { promptTargets } from '../prompts/targets.ts';
import { goTargets } from '../variants/boss/targets.ts';
import { commandsOf } from './commands.ts';
import { selectionOf } from './selection.ts';
import type { Target } from './target.ts';
import { edgeTargets, groupsInRange, shotTargets } from './tool-targets.ts';

/** How far from an edge's centre a tap still means the edge: less for a door beside a lit room. */
const EDGE_REACH = { marked: 42, unmarked: 27 };

/** Everything on the map that the player can tap now. Edges come first, as they lie on top. */
export function targetsOf(model: Model): Target[] {
  const [hero, prompt, intent] = [
    model.hero.value,
    model.prompt.value,
    selectionOf(model).intent.value,
  ];
  if (selectionOf(model).pinging.value || model.feed.viewMode === 'replay') return [];
  const player = model.bossPlayer.value;
  if (player && prompt?.kind === 'bossGo') return goTargets(model, player);
  if (prompt) return promptTargets(model, prompt);
  if (hero?.status !== 'inside') return [];
  if (intent.kind === 'shoot') return shotTargets(model);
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

/** A tap that comes too soon to be a decision only arms it afresh, so that no flurry pays a price. */
export function tapTarget(model: Model, target: Target): void {
  if (target.selected && selectionOf(model).justArmed.value)
    selectionOf(model).intent.value = { ...selectionOf(model).intent.value };
  else target.tap();
}

/** The room of the player's own Boss, while a tap or an arrow beside it means a step. */
export function bossToStep(model: Model): Cell | undefined {
  const steps = ['none', 'step'].includes(selectionOf(model).intent.value.kind);
  return steps && model.prompt.value?.kind === 'bossGo' ? model.boss.value?.cell : undefined;
}

function stepBoss(model: Model, to: Cell): void {
  const target = targetsOf(model).find(({ cell }) => cell === to);
  if (target) tapTarget(model, target);
  else
    commandsOf(model).refuse(
      commandsOf(model).whyNot({ type: 'moveBoss', to }) ?? VIRUS_REFUSALS.bossStopped,
      to,
    );
}

/** A tap beside the hero, or an arrow key, either acts or says why it cannot. */
export function tapSide(model: Model, side: Side): void {
  const [hero, boss] = [model.hero.value, bossToStep(model)];
  if (boss) stepBoss(model, neighbour(boss, side));
  if (boss || !hero) return;
  const cell = neighbour(hero.cell, side);
  const target = targetsOf(model).find((one) =>
    one.side ? one.side === side && !one.unmarked : one.cell === cell,
  );
  if (target) {
    tapTarget(model, target);
    return;
  }
  const leaving = hero.cell === START && cell === WAY_OUT;
  const reason = leaving
    ? commandsOf(model).whyNot({ type: 'leave' })
    : whyNotThrough(model, hero, side);
  if (reason) commandsOf(model).refuse(reason, cell);
  else selectionOf(model).cancel();
}

/** A far room is aimed at if there is something to shoot in it, and otherwise walked to. */
function tapUnlit(model: Model, cell: Cell): void {
  const [board, hero] = [model.board.value, model.hero.value];
  const boss = bossToStep(model);
  if (boss && sideToward(boss, cell)) {
    stepBoss(model, cell);
    return;
  }
  const side = hero?.status === 'inside' && sideToward(hero.cell, cell);
  const far = hero && cell !== hero.cell && board.rooms[cell] && !whyIllegalTiming(board, hero);
  if (side && board.phase === 'realTime' && selectionOf(model).intent.value.kind === 'none')
    tapSide(model, side);
  else if (far && !side && groupsInRange(model).includes(cell))
    selectionOf(model).intent.value = { kind: 'shoot', at: cell };
  else if (far && !side) planWalk(model, hero, cell);
  else if (board.phase === 'realTime' && selectionOf(model).intent.value.kind !== 'none')
    selectionOf(model).cancel();
  else selectionOf(model).inspected.value = cell;
}

export function tapMap(model: Model, point: Point): void {
  const cell = cellUnder(point);
  selectionOf(model).inspected.value = undefined;
  if (selectionOf(model).pinging.value) {
    selectionOf(model).pinging.value = false;
    commandsOf(model).send({ type: 'ping', cell });
    return;
  }
  const target = targetsOf(model).find((one) => isHit(one, point));
  if (!target) tapUnlit(model, cell);
  else tapTarget(model, target);
}
