import { reasonOf } from '#client/kit/commands/refusals.ts';
import type { Hero } from '#shared/games/virus/board.ts';
import type { Action, Command } from '#shared/games/virus/commands.ts';
import { colourGroupAt, SEARCH_POINTS } from '#shared/games/virus/economy/income.ts';
import { cubeCost } from '#shared/games/virus/heroes/action-cost.ts';
import { whyIllegalTiming } from '#shared/games/virus/legality.ts';
import { START } from '#shared/games/virus/map/grid.ts';
import { roomAt } from '#shared/games/virus/map/map.ts';
import { heroesIn } from '#shared/games/virus/map/occupants.ts';
import { stationIn } from '#shared/games/virus/map/room-legality.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { COMPUTER_GOODS } from '#shared/games/virus/variants/demands.ts';
import type { Good } from '#shared/games/virus/vocabulary.ts';
import type { ICONS } from '../art/icons.ts';
import type { Model } from '../model.ts';
import { commandsOf } from './commands.ts';
import type { Intent } from './intent.ts';
import { tokenActions } from './token-actions.ts';
import { groupsInRange, heroesInRange } from './tool-targets.ts';
import { actionWords } from './words.ts';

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
  return {
    cubes: cubeCost(model.board.value, hero, command),
    whyNot: commandsOf(model).whyNot(command),
  };
}

/** What this room is for. No room has two such uses, so they share a button. */
function roomUse(model: Model, hero: Hero): Omit<ActionSlot, 'keys'> {
  const room = roomAt(model.board.value, hero.cell);
  if (hero.cell === START) {
    const { leave: name, leaveHint: hint } = actionWords;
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
    name: isComputer ? actionWords.shutDown : actionWords.activate,
    hint: actionWords.activateHint(isComputer ? 'computer' : station),
    goods: isComputer ? [...COMPUTER_GOODS] : [],
    command,
    ...priced(model, hero, command),
  };
}

function roomActions(model: Model, hero: Hero): ActionSlot[] {
  const board = model.board.value;
  const atOnce = (command: Action) => ({ command, ...priced(model, hero, command) });
  const [done, doneHint] = hasClock(board)
    ? [actionWords.done, actionWords.doneHint]
    : [actionWords.pass, actionWords.passHint];
  const gain = colourGroupAt(board, hero.cell).length * SEARCH_POINTS;
  const canAim = groupsInRange(model).length + heroesInRange(model).length > 0;
  const alone = heroesIn(board, hero.cell).length < 2;
  const resting = hero.done && board.phase === 'realTime';
  const stop = { type: 'done', done: !hero.done } as const;
  return [
    {
      keys: 'S',
      icon: 'search',
      name: actionWords.search,
      hint: actionWords.searchHint(gain),
      gain,
      ...atOnce({ type: 'search' }),
    },
    { keys: 'A', ...roomUse(model, hero) },
    {
      keys: 'T',
      icon: 'antidote',
      name: actionWords.antidote,
      hint: actionWords.antidoteHint,
      ...atOnce({ type: 'takeAntidote' }),
    },
    {
      keys: 'F',
      icon: 'shoot',
      name: board.heroCombat ? actionWords.attack : actionWords.shoot,
      hint: actionWords.shootHint,
      tool: { kind: 'shoot' },
      whyNot: canAim
        ? undefined
        : commandsOf(model).whyNot({ type: 'shoot', at: hero.cell, loadout: { cube: 1 } }),
    },
    {
      keys: 'G',
      icon: 'give',
      name: actionWords.give,
      hint: actionWords.giveHint,
      tool: { kind: 'give' },
      whyNot: reasonOf(whyIllegalTiming(board, hero)) ?? (alone ? actionWords.alone : undefined),
    },
    {
      keys: 'E',
      icon: 'done',
      name: resting ? actionWords.goOn : done,
      hint: doneHint,
      pressed: resting,
      command: stop,
      whyNot: commandsOf(model).whyNot(stop),
    },
  ];
}

export function actionsOf(model: Model): ActionSlot[] {
  const hero = model.hero.value;
  return hero ? [...roomActions(model, hero), ...tokenActions(model, hero)] : [];
}
