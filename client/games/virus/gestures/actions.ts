import { words } from '#client/wording/virus.ts';
import type { Hero } from '#shared/virus/board.ts';
import { hasClock } from '#shared/virus/clock.ts';
import type { Action, Command } from '#shared/virus/commands.ts';
import { START } from '#shared/virus/grid.ts';
import { colourGroupAt, SEARCH_POINTS } from '#shared/virus/income.ts';
import { cubeCost } from '#shared/virus/legality/cost.ts';
import { judgeTiming } from '#shared/virus/legality/judge.ts';
import { stationIn } from '#shared/virus/legality/rooms.ts';
import { roomAt } from '#shared/virus/map.ts';
import { heroesIn } from '#shared/virus/occupants.ts';
import type { Good } from '#shared/virus/vocabulary.ts';
import type { ICONS } from '../art/icons.ts';
import type { Intent } from '../intent.ts';
import type { Model } from '../model.ts';
import { reasonOf } from '../wording/verdicts.ts';
import { tokenActions } from './token-actions.ts';
import { groupsInRange, heroesInRange } from './tools.ts';

/** One button of the tray. It sends its command at once, or takes up its tool. */
export interface ActionSlot {
  keys: string;
  icon: keyof typeof ICONS;
  name: string;
  hint: string;
  command?: Command;
  tool?: Intent;
  whyNot: string | undefined;
  pressed?: boolean;
  cubes?: number;
  gain?: number;
  held?: number;
  /** The tokens that it uses up. */
  goods?: Good[];
}

function priced(model: Model, hero: Hero, command: Action) {
  return { cubes: cubeCost(model.board.value, hero, command), whyNot: model.whyNot(command) };
}

/** What this room is for. No room has two such uses, so they share a button. */
function roomUse(model: Model, hero: Hero): Omit<ActionSlot, 'keys'> {
  const room = roomAt(model.board.value, hero.cell);
  if (hero.cell === START) {
    const { leave: name, leaveHint: hint } = words.actions;
    return {
      icon: 'flee',
      name,
      hint,
      tool: { kind: 'leave' },
      ...priced(model, hero, { type: 'leave' }),
    };
  }
  const station = stationIn(room);
  const isComputer = room.symbol === 'computer';
  const command = { type: isComputer ? 'shutDown' : 'activate' } as const;
  return {
    icon: isComputer ? 'shutDown' : (station ?? 'exit'),
    name: isComputer ? words.actions.shutDown : words.actions.activate,
    hint: words.actions.activateHint(isComputer ? 'computer' : station),
    goods: isComputer ? ['book', 'explosive'] : [],
    command,
    ...priced(model, hero, command),
  };
}

function roomActions(model: Model, hero: Hero): ActionSlot[] {
  const board = model.board.value;
  const atOnce = (command: Action) => ({ command, ...priced(model, hero, command) });
  const [done, doneHint] = hasClock(board)
    ? [words.actions.done, words.actions.doneHint]
    : [words.actions.pass, words.actions.passHint];
  const gain = colourGroupAt(board, hero.cell).length * SEARCH_POINTS;
  const canAim = groupsInRange(model).length + heroesInRange(model).length > 0;
  const alone = heroesIn(board, hero.cell).length < 2;
  const resting = hero.done && board.phase === 'realTime';
  const stop = { type: 'done', done: !hero.done } as const;
  return [
    {
      keys: 'S',
      icon: 'search',
      name: words.actions.search,
      hint: words.actions.searchHint(gain),
      gain,
      ...atOnce({ type: 'search' }),
    },
    { keys: 'A', ...roomUse(model, hero) },
    {
      keys: 'T',
      icon: 'antidote',
      name: words.actions.antidote,
      hint: words.actions.antidoteHint,
      ...atOnce({ type: 'takeAntidote' }),
    },
    {
      keys: 'F',
      icon: 'shoot',
      name: board.heroCombat ? words.actions.attack : words.actions.shoot,
      hint: words.actions.shootHint,
      tool: { kind: 'shoot' },
      whyNot: canAim
        ? undefined
        : model.whyNot({ type: 'shoot', at: hero.cell, loadout: { cube: 1 } }),
    },
    {
      keys: 'G',
      icon: 'give',
      name: words.actions.give,
      hint: words.actions.giveHint,
      tool: { kind: 'give' },
      whyNot: reasonOf(judgeTiming(board, hero)) ?? (alone ? words.actions.alone : undefined),
    },
    {
      keys: 'E',
      icon: 'done',
      name: resting ? words.actions.goOn : done,
      hint: doneHint,
      pressed: resting,
      command: stop,
      whyNot: model.whyNot(stop),
    },
  ];
}

export function actionsOf(model: Model): ActionSlot[] {
  const hero = model.hero.value;
  return hero ? [...roomActions(model, hero), ...tokenActions(model, hero)] : [];
}
