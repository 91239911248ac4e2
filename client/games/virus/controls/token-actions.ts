import { reasonOf } from '#client/kit/commands/refusals.ts';
import type { Hero } from '#shared/games/virus/board.ts';
import type { Action } from '#shared/games/virus/commands.ts';
import { goodsInPlay } from '#shared/games/virus/economy/shop.ts';
import { whyIllegalTiming } from '#shared/games/virus/legality.ts';
import { SIDES } from '#shared/games/virus/map/grid.ts';
import { tokenOn } from '#shared/games/virus/map/map.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { CUBES_TO_TURN_UP } from '#shared/games/virus/variants/extras.ts';
import type { Model } from '../model.ts';
import type { ActionSlot } from './actions.ts';
import { commandsOf } from './commands.ts';
import type { Intent } from './intent.ts';
import { barrierSettings, edgeTargets } from './tool-targets.ts';
import { actionWords } from './words.ts';

/** V-31, VV-1 */
function unflipping(model: Model, { flipped: [card] }: Hero): ActionSlot {
  const whyNot = card
    ? commandsOf(model).whyNot({ type: 'recoverCards', cards: [card] })
    : actionWords.noneFlipped;
  const slot = {
    keys: 'U',
    icon: 'advantage',
    name: actionWords.unflip,
    tool: { kind: 'recover' },
  } as const;
  if (hasClock(model.board.value)) return { ...slot, hint: actionWords.unflipHint, whyNot };
  return {
    ...slot,
    hint: actionWords.turnUpHint(CUBES_TO_TURN_UP),
    cubes: CUBES_TO_TURN_UP,
    // Either way of paying will do.
    whyNot: card ? whyNot && commandsOf(model).whyNot({ type: 'turnCardUp', card }) : whyNot,
  };
}

/** VV-19 */
function smokeBomb(model: Model, { stock }: Hero): ActionSlot {
  const command = { type: 'useSmoke' } as const;
  return {
    keys: 'K',
    icon: 'smoke',
    name: actionWords.smoke,
    hint: actionWords.smokeHint,
    held: stock.smoke,
    command,
    whyNot: stock.smoke === 0 ? actionWords.noneHeld('smoke') : commandsOf(model).whyNot(command),
  };
}

export function tokenActions(model: Model, hero: Hero): ActionSlot[] {
  const [board, { stock }] = [model.board.value, hero];
  const side = SIDES.find((one) => !tokenOn(board, hero.cell, one)) ?? 'north';
  const [bars = 0] = barrierSettings(model, hero);
  const edgeTool = (tool: Intent & { kind: 'door' | 'barrier' | 'breach' }, sample: Action) => {
    const held = stock[tool.kind];
    const reason = held === 0 ? actionWords.noneHeld(tool.kind) : commandsOf(model).whyNot(sample);
    const usable = edgeTargets(model, hero, tool).length > 0;
    return {
      icon: tool.kind,
      tool,
      held,
      whyNot: usable ? undefined : (reasonOf(whyIllegalTiming(board, hero)) ?? reason),
    };
  };
  return [
    {
      keys: 'D',
      name: actionWords.door,
      hint: actionWords.doorHint,
      ...edgeTool({ kind: 'door', closed: true }, { type: 'placeDoor', side, closed: true }),
    },
    {
      keys: 'B',
      name: actionWords.barrier,
      hint: actionWords.barrierHint,
      ...edgeTool({ kind: 'barrier', bars }, { type: 'placeBarrier', side, bars: 0 }),
    },
    {
      keys: 'H',
      name: actionWords.breach,
      hint: actionWords.breachHint,
      ...edgeTool({ kind: 'breach' }, { type: 'breach', side }),
    },
    {
      keys: 'X',
      icon: 'explosive',
      name: actionWords.explosive,
      hint: actionWords.explosiveHint,
      held: stock.explosive,
      tool: { kind: 'explosives' },
      whyNot: commandsOf(model).whyNot({ type: 'plantExplosives', count: 1 }),
    },
    {
      keys: 'R',
      icon: 'adrenaline',
      name: actionWords.adrenaline,
      hint: actionWords.adrenalineHint,
      held: stock.adrenaline,
      tool: { kind: 'adrenaline' },
      whyNot: commandsOf(model).whyNot({ type: 'useAdrenaline' }),
    },
    unflipping(model, hero),
    ...(goodsInPlay(board).includes('smoke') ? [smokeBomb(model, hero)] : []),
  ];
}
