import type { Toll } from '#client/wording/virus/targets.ts';
import { words } from '#client/wording/virus.ts';
import type { Hero } from '#shared/virus/board.ts';
import { isInCombat } from '#shared/virus/combat.ts';
import type { Command, CommandOf, Movement } from '#shared/virus/commands.ts';
import type { Cell } from '#shared/virus/grid.ts';
import { groupIn } from '#shared/virus/occupants.ts';
import { heroAfterThrow } from '#shared/virus/throws.ts';
import { pricesOfEntering, pricesOfLeaving, pricesOfOutcome, tollOf } from '#shared/virus/tolls.ts';
import { teleportsFrom } from '#shared/virus/variants/extras.ts';
import type { Model } from '../model.ts';
import { harmTo } from '../wording/combat.ts';
import { placeOf } from '../wording/places.ts';
import type { Target } from './target.ts';

/** A movement as a command of its own, or as the end of a throw's outcome (V-42). */
export function commandFor(model: Model, movement: Movement): Command {
  const outcome = model.fleeingWith.value;
  return outcome ? { type: 'spend', ...outcome, flee: movement } : movement;
}

export function tollOfMoving(model: Model, hero: Hero, to: Cell): Toll {
  const [board, round, outcome] = [model.board.value, model.round.value, model.fleeingWith.value];
  const leaving =
    round && outcome ? pricesOfOutcome(board, round, outcome, true) : pricesOfLeaving(board, hero);
  const mover = round ? heroAfterThrow(hero, round) : hero;
  const { wounds, shields } = tollOf(mover, [...leaving, ...pricesOfEntering(board, hero, to)]);
  return { ...harmTo(hero, wounds), shields };
}

export function flees(model: Model, hero: Hero): boolean {
  // With a throw's outcome chosen, the price of the flight has been shown and agreed already.
  return isInCombat(model.board.value, hero) && !model.fleeingWith.value;
}

/** A room to walk or teleport into. One with a price takes a second tap. */
export function entryTarget(
  model: Model,
  hero: Hero,
  movement: CommandOf<'move' | 'teleport'>,
  labelOf: (toll: Toll | false) => string,
): Target {
  const [board, intent, cell] = [model.board.value, model.intent.value, movement.to];
  const selected = 'to' in intent && intent.to === cell;
  const toll = tollOfMoving(model, hero, cell);
  const harms = pricesOfEntering(board, hero, cell).some(
    ({ attack, wounds }) => attack.damage + wounds > 0,
  );
  const arms = flees(model, hero) || harms;
  const fight = groupIn(board, cell).length > 0 && !board.rooms[cell]?.calm;
  return {
    cell,
    label: labelOf(arms && toll),
    steps: !arms,
    costly: arms || fight,
    selected,
    tag: selected ? words.targets.confirmStep(toll) : arms ? words.targets.price(toll) : undefined,
    tap() {
      if (arms && !selected) model.intent.value = { kind: 'step', to: cell };
      else model.send(commandFor(model, movement));
    },
  };
}

/** VV-18 */
export function teleportTargets(model: Model, hero: Hero): Target[] {
  const board = model.board.value;
  return teleportsFrom(board, hero.cell).flatMap((to) => {
    const teleport = { type: 'teleport', to } as const;
    if (model.whyNot(commandFor(model, teleport))) return [];
    const target = entryTarget(model, hero, teleport, (toll) =>
      words.actions.teleport(placeOf(board, to), toll && words.targets.price(toll)),
    );
    return { ...target, tag: target.tag ?? words.actions.teleportTag };
  });
}
