import { words } from '#client/wording/virus.ts';
import { distinct } from '#shared/lists.ts';
import type { Hero } from '#shared/virus/board.ts';
import { isInCombat } from '#shared/virus/combat.ts';
import { gainsOf } from '#shared/virus/gains.ts';
import { type Cell, neighbour, SIDES, type Side } from '#shared/virus/grid.ts';
import { judgeTiming } from '#shared/virus/legality/judge.ts';
import { judgeCellToExplore } from '#shared/virus/legality/movement.ts';
import { refusal } from '#shared/virus/legality/refusals.ts';
import { isDangerous, routesFrom, waysToExplore } from '#shared/virus/routes.ts';
import { WAY_OUT } from '#shared/virus/way-out.ts';
import type { Model } from '../model.ts';
import { HERO_STEP_MS } from '../show/pace.ts';
import { reasonOf } from '../wording/verdicts.ts';
import { commandFor, entryTarget, flees, teleportTargets, tollOfMoving } from './entering.ts';
import type { Target } from './target.ts';

/** Why the hero cannot step or explore through a side now. */
export function whyNotThrough(model: Model, hero: Hero, side: Side): string | undefined {
  const board = model.board.value;
  const to = neighbour(hero.cell, side);
  if (board.rooms[to]) return model.whyNot(commandFor(model, { type: 'move', to }));
  const timing = model.fleeingWith.value
    ? undefined
    : (judgeTiming(board, hero) ?? (hero.stock.cube === 0 ? refusal('notEnoughCubes') : undefined));
  return reasonOf(timing ?? judgeCellToExplore(board, hero.cell, side));
}

function exploreTarget(model: Model, hero: Hero, side: Side): Target {
  const [board, intent] = [model.board.value, model.intent.value];
  const cell = neighbour(hero.cell, side);
  const selected = 'to' in intent && intent.to === cell;
  const ways = waysToExplore(board, hero, cell);
  const [fits, fleeing] = [ways.length > 0, flees(model, hero)];
  const gains = ways.map((way) => gainsOf(board, hero, way));
  const lab = gains.some((one) => one.lab === 'completes');
  const hint = fleeing
    ? words.targets.price(tollOfMoving(model, hero, cell))
    : gains.some((one) => one.findsAntidote)
      ? words.targets.findsAntidote
      : lab
        ? words.targets.completesLab
        : undefined;
  const tag = !fits ? words.targets.noFit : selected ? words.targets.pickCard : hint;
  const tap = (): void => {
    model.intent.value = selected ? { kind: 'none' } : { kind: 'explore', to: cell };
  };
  return { cell, label: words.targets.explore(side), costly: fleeing || !fits, selected, tag, tap };
}

function sideTarget(model: Model, hero: Hero, side: Side): Target {
  const to = neighbour(hero.cell, side);
  if (!model.board.value.rooms[to]) return exploreTarget(model, hero, side);
  return entryTarget(model, hero, { type: 'move', to }, (toll) =>
    toll && flees(model, hero) ? words.targets.flee(side, toll) : words.targets.move(side, toll),
  );
}

function wayOutTarget(model: Model): Target[] {
  const command = commandFor(model, { type: 'leave' });
  if (model.whyNot(command)) return [];
  const selected = model.intent.value.kind === 'leave';
  const tap = (): void => {
    if (selected) model.send(command);
    else model.intent.value = { kind: 'leave' };
  };
  const tag = selected ? words.targets.confirmLeaving : words.targets.wayOut;
  return [
    {
      cell: WAY_OUT,
      label: words.targets.takeWayOut,
      costly: model.board.value.antidote.carrier !== model.hero.value?.seat,
      selected,
      tag,
      tap,
    },
  ];
}

/** The part of the way to a far room that can be walked without a thought: it stops at danger. */
export function safeWalk(model: Model, hero: Hero, to: Cell): Cell[] {
  const board = model.board.value;
  const route = isInCombat(board, hero) ? [] : (routesFrom(board, hero.cell).get(to) ?? []);
  const danger = route.findIndex((cell) => isDangerous(board, cell));
  return route.slice(0, Math.min(danger < 0 ? route.length : danger, hero.stock.cube));
}

function walkTarget(model: Model, hero: Hero): Target[] {
  const intent = model.intent.value;
  if (intent.kind !== 'walk') return [];
  const steps = safeWalk(model, hero, intent.to);
  const tap = async (): Promise<void> => {
    // Any further tap or key stops the walk.
    const walking = new AbortController();
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, () => walking.abort(), { capture: true, signal: walking.signal });
    for (const to of steps) {
      if (walking.signal.aborted || isDangerous(model.board.value, to)) break;
      // The figure is seen to walk its path, however quickly the server answers.
      const walked = new Promise((resolve) => setTimeout(resolve, HERO_STEP_MS));
      if (!(await model.send({ type: 'move', to }))) break;
      await walked;
    }
    walking.abort();
  };
  const tag = words.targets.confirmWalk(steps.length, steps.at(-1) === intent.to);
  return [{ cell: intent.to, label: words.targets.walk(steps.length), selected: true, tag, tap }];
}

export function planWalk(model: Model, hero: Hero, to: Cell): void {
  if (safeWalk(model, hero, to).length > 0) model.intent.value = { kind: 'walk', to };
  else model.refuse(hero.stock.cube > 0 ? words.targets.noSafeWay : words.targets.noCubes, to);
}

export function movementTargets(model: Model, hero: Hero): Target[] {
  const open = SIDES.filter((side) => !whyNotThrough(model, hero, side));
  const steps = open.map((side) => sideTarget(model, hero, side));
  return [
    ...walkTarget(model, hero),
    // A teleport room next door is simply walked into.
    ...distinct([...steps, ...teleportTargets(model, hero)], ({ cell }) => cell),
    ...wayOutTarget(model),
  ];
}
