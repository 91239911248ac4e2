import type { Hero } from '#shared/games/virus/board.ts';
import { isInCombat } from '#shared/games/virus/combat/combat.ts';
import {
  pricesOfEntering,
  pricesOfLeaving,
  pricesOfOutcome,
  tollOf,
} from '#shared/games/virus/combat/entry-costs.ts';
import { heroAfterThrow } from '#shared/games/virus/combat/throws.ts';
import type { Command, CommandOf, Movement } from '#shared/games/virus/commands.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { groupIn } from '#shared/games/virus/map/occupants.ts';
import { teleportsFrom } from '#shared/games/virus/variants/extras.ts';
import { harmTo } from '../combat/descriptions.ts';
import { commandsOf } from '../controls/commands.ts';
import { selectionOf } from '../controls/selection.ts';
import type { Target } from '../controls/target.ts';
import type { Toll } from '../controls/target-words.ts';
import { targetWords } from '../controls/target-words.ts';
import { actionWords } from '../controls/words.ts';
import { placeOf } from '../map/descriptions.ts';
import type { Model } from '../model.ts';

/** A movement as a command of its own, or as the end of a throw's outcome (V-42). */
export function commandFor(model: Model, movement: Movement): Command {
  const outcome = selectionOf(model).fleeingWith.value;
  return outcome ? { type: 'spend', ...outcome, flee: movement } : movement;
}

export function tollOfMoving(model: Model, hero: Hero, to: Cell): Toll {
  const [board, round, outcome] = [
    model.board.value,
    model.round.value,
    selectionOf(model).fleeingWith.value,
  ];
  const leaving =
    round && outcome ? pricesOfOutcome(board, round, outcome, true) : pricesOfLeaving(board, hero);
  const mover = round ? heroAfterThrow(hero, round) : hero;
  const { wounds, shields } = tollOf(mover, [...leaving, ...pricesOfEntering(board, hero, to)]);
  return { ...harmTo(hero, wounds), shields };
}

export function flees(model: Model, hero: Hero): boolean {
  // With a throw's outcome chosen, the price of the flight has been shown and agreed already.
  return isInCombat(model.board.value, hero) && !selectionOf(model).fleeingWith.value;
}

/** A room to walk or teleport into. One with a price takes a second tap. */
export function entryTarget(
  model: Model,
  hero: Hero,
  movement: CommandOf<'move' | 'teleport'>,
  labelOf: (toll: Toll | false) => string,
): Target {
  const [board, intent, cell] = [model.board.value, selectionOf(model).intent.value, movement.to];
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
    tag: selected ? targetWords.confirmStep(toll) : arms ? targetWords.price(toll) : undefined,
    tap() {
      if (arms && !selected) selectionOf(model).intent.value = { kind: 'step', to: cell };
      else commandsOf(model).send(commandFor(model, movement));
    },
  };
}

/** VV-18 */
export function teleportTargets(model: Model, hero: Hero): Target[] {
  const board = model.board.value;
  return teleportsFrom(board, hero.cell).flatMap((to) => {
    const teleport = { type: 'teleport', to } as const;
    if (commandsOf(model).whyNot(commandFor(model, teleport))) return [];
    const target = entryTarget(model, hero, teleport, (toll) =>
      actionWords.teleport(placeOf(board, to), toll && targetWords.price(toll)),
    );
    return { ...target, tag: target.tag ?? actionWords.teleportTag };
  });
}
