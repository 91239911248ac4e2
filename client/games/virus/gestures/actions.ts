import { words } from '#client/wording/virus.ts';
import type { Hero } from '#shared/virus/board.ts';
import type { Action, Command } from '#shared/virus/commands.ts';
import { SIDES, START } from '#shared/virus/grid.ts';
import { colourGroupAt, SEARCH_POINTS } from '#shared/virus/income.ts';
import { cubeCost } from '#shared/virus/legality/cost.ts';
import { judgeTiming } from '#shared/virus/legality/judge.ts';
import { stationIn } from '#shared/virus/legality/rooms.ts';
import { roomAt, tokenOn } from '#shared/virus/map.ts';
import { heroesIn } from '#shared/virus/occupants.ts';
import type { ICONS } from '../art/icons.ts';
import type { Intent } from '../intent.ts';
import type { Model } from '../model.ts';
import { reasonOf } from '../wording/verdicts.ts';
import { barrierSettings, edgeTargets, groupsInRange, heroesInRange } from './tools.ts';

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
}

function roomActions(model: Model, hero: Hero): ActionSlot[] {
  const board = model.board.value;
  const priced = (command: Action) => ({
    cubes: cubeCost(board, hero, command),
    whyNot: model.whyNot(command),
  });
  const atOnce = (command: Action) => ({ command, ...priced(command) });
  const station = stationIn(roomAt(board, hero.cell));
  const gain = colourGroupAt(board, hero.cell).length * SEARCH_POINTS;
  const canAim = groupsInRange(model).length + heroesInRange(model).length > 0;
  const alone = heroesIn(board, hero.cell).length < 2;
  const resting = hero.done && board.phase === 'realTime';
  const done = { type: 'done', done: !hero.done } as const;
  return [
    {
      keys: 'S',
      icon: 'search',
      name: words.actions.search,
      hint: words.actions.searchHint(gain),
      gain,
      ...atOnce({ type: 'search' }),
    },
    hero.cell === START
      ? {
          keys: 'A',
          icon: 'flee',
          name: words.actions.leave,
          hint: words.actions.leaveHint,
          tool: { kind: 'leave' },
          ...priced({ type: 'leave' }),
        }
      : {
          keys: 'A',
          icon: station ?? 'exit',
          name: words.actions.activate,
          hint: words.actions.activateHint(station),
          ...atOnce({ type: 'activate' }),
        },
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
      name: resting ? words.actions.goOn : words.actions.done,
      hint: words.actions.doneHint,
      pressed: resting,
      command: done,
      whyNot: model.whyNot(done),
    },
  ];
}

function tokenActions(model: Model, hero: Hero): ActionSlot[] {
  const [board, { stock, flipped }] = [model.board.value, hero];
  const side = SIDES.find((one) => !tokenOn(board, hero.cell, one)) ?? 'north';
  const [bars = 0] = barrierSettings(model, hero);
  const edgeTool = (tool: Intent & { kind: 'door' | 'barrier' | 'breach' }, sample: Action) => {
    const held = stock[tool.kind];
    const reason = held === 0 ? words.actions.noneHeld(tool.kind) : model.whyNot(sample);
    const usable = edgeTargets(model, hero, tool).length > 0;
    return {
      icon: tool.kind,
      tool,
      held,
      whyNot: usable ? undefined : (reasonOf(judgeTiming(board, hero)) ?? reason),
    };
  };
  return [
    {
      keys: 'D',
      name: words.actions.door,
      hint: words.actions.doorHint,
      ...edgeTool({ kind: 'door', closed: true }, { type: 'placeDoor', side, closed: true }),
    },
    {
      keys: 'B',
      name: words.actions.barrier,
      hint: words.actions.barrierHint,
      ...edgeTool({ kind: 'barrier', bars }, { type: 'placeBarrier', side, bars: 0 }),
    },
    {
      keys: 'H',
      name: words.actions.breach,
      hint: words.actions.breachHint,
      ...edgeTool({ kind: 'breach' }, { type: 'breach', side }),
    },
    {
      keys: 'X',
      icon: 'explosive',
      name: words.actions.explosive,
      hint: words.actions.explosiveHint,
      held: stock.explosive,
      tool: { kind: 'explosives' },
      whyNot: model.whyNot({ type: 'plantExplosives', count: 1 }),
    },
    {
      keys: 'R',
      icon: 'adrenaline',
      name: words.actions.adrenaline,
      hint: words.actions.adrenalineHint,
      held: stock.adrenaline,
      tool: { kind: 'adrenaline' },
      whyNot: model.whyNot({ type: 'useAdrenaline' }),
    },
    {
      keys: 'U',
      icon: 'advantage',
      name: words.actions.unflip,
      hint: words.actions.unflipHint,
      tool: { kind: 'recover' },
      whyNot:
        flipped.length === 0
          ? words.actions.noneFlipped
          : model.whyNot({ type: 'recoverCards', cards: flipped.slice(0, 1) }),
    },
  ];
}

export function actionsOf(model: Model): ActionSlot[] {
  const hero = model.hero.value;
  return hero ? [...roomActions(model, hero), ...tokenActions(model, hero)] : [];
}
