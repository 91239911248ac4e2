import { reasonOf } from '#client/kit/commands/refusals.ts';
import type { Hero } from '#shared/games/virus/board.ts';
import { isInCombat } from '#shared/games/virus/combat/combat.ts';
import { gainsOf } from '#shared/games/virus/economy/gains.ts';
import { whyIllegalCellToExplore } from '#shared/games/virus/heroes/movement-legality.ts';
import { isDangerous, routesFrom, waysToExplore } from '#shared/games/virus/heroes/routes.ts';
import { whyIllegalTiming } from '#shared/games/virus/legality.ts';
import { type Cell, neighbour, SIDES, type Side } from '#shared/games/virus/map/grid.ts';
import { WAY_OUT } from '#shared/games/virus/map/way-out.ts';
import { refusal } from '#shared/games/virus/refusals.ts';
import { distinct } from '#shared/lists.ts';
import { commandsOf } from '../controls/commands.ts';
import { selectionOf } from '../controls/selection.ts';
import type { Target } from '../controls/target.ts';
import { targetWords } from '../controls/target-words.ts';
import { HERO_STEP_MS } from '../effects/pace.ts';
import type { Model } from '../model.ts';
import { commandFor, entryTarget, flees, teleportTargets, tollOfMoving } from './entering.ts';
import { departureOf } from './leave.tsx';

/** Why the hero cannot step or explore through a side now. */
export function whyNotThrough(model: Model, hero: Hero, side: Side): string | undefined {
  const board = model.board.value;
  const to = neighbour(hero.cell, side);
  if (board.rooms[to]) return commandsOf(model).whyNot(commandFor(model, { type: 'move', to }));
  const timing = selectionOf(model).fleeingWith.value
    ? undefined
    : (whyIllegalTiming(board, hero) ??
      (hero.stock.cube === 0 ? refusal('notEnoughCubes') : undefined));
  return reasonOf(timing ?? whyIllegalCellToExplore(board, hero.cell, side));
}

function exploreTarget(model: Model, hero: Hero, side: Side): Target {
  const [board, intent] = [model.board.value, selectionOf(model).intent.value];
  const cell = neighbour(hero.cell, side);
  const selected = 'to' in intent && intent.to === cell;
  const ways = waysToExplore(board, hero, cell);
  const [fits, fleeing] = [ways.length > 0, flees(model, hero)];
  const gains = ways.map((way) => gainsOf(board, hero, way));
  const lab = gains.some((one) => one.lab === 'completes');
  const hint = fleeing
    ? targetWords.price(tollOfMoving(model, hero, cell))
    : gains.some((one) => one.findsAntidote)
      ? targetWords.findsAntidote
      : lab
        ? targetWords.completesLab
        : undefined;
  const tag = !fits ? targetWords.noFit : selected ? targetWords.pickCard : hint;
  const tap = (): void => {
    selectionOf(model).intent.value = selected ? { kind: 'none' } : { kind: 'explore', to: cell };
  };
  return { cell, label: targetWords.explore(side), costly: fleeing || !fits, selected, tag, tap };
}

function sideTarget(model: Model, hero: Hero, side: Side): Target {
  const to = neighbour(hero.cell, side);
  if (!model.board.value.rooms[to]) return exploreTarget(model, hero, side);
  return entryTarget(model, hero, { type: 'move', to }, (toll) =>
    toll && flees(model, hero) ? targetWords.flee(side, toll) : targetWords.move(side, toll),
  );
}

function wayOutTarget(model: Model, hero: Hero): Target[] {
  const command = commandFor(model, { type: 'leave' });
  if (commandsOf(model).whyNot(command)) return [];
  const selected = selectionOf(model).intent.value.kind === 'leave';
  const tap = (): void => {
    if (selected) commandsOf(model).send(command);
    else selectionOf(model).intent.value = { kind: 'leave' };
  };
  const tag = selected ? targetWords.confirmLeaving : targetWords.wayOut;
  return [
    {
      cell: WAY_OUT,
      label: targetWords.takeWayOut,
      costly: !departureOf(model, hero).isWise,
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
  const intent = selectionOf(model).intent.value;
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
      if (!(await commandsOf(model).send({ type: 'move', to }))) break;
      await walked;
    }
    walking.abort();
  };
  const tag = targetWords.confirmWalk(steps.length, steps.at(-1) === intent.to);
  return [{ cell: intent.to, label: targetWords.walk(steps.length), selected: true, tag, tap }];
}

export function planWalk(model: Model, hero: Hero, to: Cell): void {
  if (safeWalk(model, hero, to).length > 0) selectionOf(model).intent.value = { kind: 'walk', to };
  else
    commandsOf(model).refuse(hero.stock.cube > 0 ? targetWords.noSafeWay : targetWords.noCubes, to);
}

export function movementTargets(model: Model, hero: Hero): Target[] {
  const open = SIDES.filter((side) => !whyNotThrough(model, hero, side));
  const steps = open.map((side) => sideTarget(model, hero, side));
  return [
    ...walkTarget(model, hero),
    // A teleport room next door is simply walked into.
    ...distinct([...steps, ...teleportTargets(model, hero)], ({ cell }) => cell),
    ...wayOutTarget(model, hero),
  ];
}
