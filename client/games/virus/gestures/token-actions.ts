import { words } from '#client/wording/virus.ts';
import type { Hero } from '#shared/virus/board.ts';
import { hasClock } from '#shared/virus/clock.ts';
import type { Action } from '#shared/virus/commands.ts';
import { SIDES } from '#shared/virus/grid.ts';
import { judgeTiming } from '#shared/virus/legality/judge.ts';
import { tokenOn } from '#shared/virus/map.ts';
import { goodsInPlay } from '#shared/virus/shop.ts';
import { CUBES_TO_TURN_UP } from '#shared/virus/variants/extras.ts';
import type { Intent } from '../intent.ts';
import type { Model } from '../model.ts';
import { reasonOf } from '../wording/verdicts.ts';
import type { ActionSlot } from './actions.ts';
import { barrierSettings, edgeTargets } from './tools.ts';

/** V-31, VV-1 */
function unflipping(model: Model, { flipped: [card] }: Hero): ActionSlot {
  const whyNot = card
    ? model.whyNot({ type: 'recoverCards', cards: [card] })
    : words.actions.noneFlipped;
  const slot = {
    keys: 'U',
    icon: 'advantage',
    name: words.actions.unflip,
    tool: { kind: 'recover' },
  } as const;
  if (hasClock(model.board.value)) return { ...slot, hint: words.actions.unflipHint, whyNot };
  return {
    ...slot,
    hint: words.actions.turnUpHint(CUBES_TO_TURN_UP),
    cubes: CUBES_TO_TURN_UP,
    // Either way of paying will do.
    whyNot: card ? whyNot && model.whyNot({ type: 'turnCardUp', card }) : whyNot,
  };
}

/** VV-19 */
function smokeBomb(model: Model, { stock }: Hero): ActionSlot {
  const command = { type: 'useSmoke' } as const;
  return {
    keys: 'K',
    icon: 'smoke',
    name: words.actions.smoke,
    hint: words.actions.smokeHint,
    held: stock.smoke,
    command,
    whyNot: stock.smoke === 0 ? words.actions.noneHeld('smoke') : model.whyNot(command),
  };
}

export function tokenActions(model: Model, hero: Hero): ActionSlot[] {
  const [board, { stock }] = [model.board.value, hero];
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
    unflipping(model, hero),
    ...(goodsInPlay(board).includes('smoke') ? [smokeBomb(model, hero)] : []),
  ];
}
