import { words } from '#client/wording/zombie-plague.ts';
import { ICONS } from '../art/icons.ts';
import type { Model } from '../model.ts';
import { isHordeSpent } from '../turns.ts';
import { type Action, closingActions, offerFor, stepAction } from './action.ts';
import { chooseZombie } from './taps.ts';

const { names } = words.actions;

export function zombieActions(model: Model): Action[] {
  const board = model.board.value;
  const ready = Object.values(board.zombies).filter(({ points }) => points > 0);
  const chosen = ready.findIndex(({ id }) => id === model.figure.value?.id);
  const next = ready.length > Number(chosen >= 0) ? ready[(chosen + 1) % ready.length] : undefined;
  const cannotMove =
    model.whyNot({ type: 'acceptHorde' }) ??
    (board.phase === 'zombies' ? undefined : words.refusals.notAtThisStage);
  return [
    ...(['left', 'forward', 'right'] as const).map((step) => stepAction(model, step)),
    {
      said: names.bite,
      icon: ICONS.bite,
      keys: 'F',
      ...offerFor(model, (zombie) => ({ type: 'bite', zombie })),
    },
    {
      said: names.hold,
      icon: ICONS.hold,
      keys: 'H',
      ...offerFor(model, (zombie) => ({ type: 'hold', zombie })),
    },
    stepAction(model, 'cellar'),
    {
      said: names.next,
      icon: ICONS.next,
      keys: 'N',
      tone: 'double',
      whyNot: cannotMove ?? (next ? undefined : words.actions.noZombieLeft),
      onClick: () => next && chooseZombie(model, next.id),
    },
    {
      said: names.place,
      icon: ICONS.spawn,
      keys: 'P',
      tone: 'double',
      ...model.offer({ type: 'acceptPlaces' }),
    },
    ...closingActions(model, isHordeSpent(board)),
  ];
}
