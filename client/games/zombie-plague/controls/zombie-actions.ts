import { ZOMBIE_PLAGUE_REFUSALS } from '#shared/games/zombie-plague/refusals.ts';
import { ICONS } from '../art/icons.ts';
import type { Model } from '../model.ts';
import { steeringOf } from '../plans/steering.ts';
import { type Action, closingActions, offerFor, stepAction } from './action.ts';
import { commandsOf } from './commands.ts';
import { chooseZombie } from './taps.ts';
import { actionWords } from './words.ts';

const { names } = actionWords;

export function zombieActions(model: Model): Action[] {
  const board = model.board.value;
  const ready = Object.values(board.zombies).filter(({ points }) => points > 0);
  const chosen = ready.findIndex(({ id }) => id === steeringOf(model).figure.value?.id);
  const next = ready.length > Number(chosen >= 0) ? ready[(chosen + 1) % ready.length] : undefined;
  const cannotMove =
    commandsOf(model).whyNot({ type: 'acceptHorde' }) ??
    (board.phase === 'zombies' ? undefined : ZOMBIE_PLAGUE_REFUSALS.notAtThisStage);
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
      whyNot: cannotMove ?? (next ? undefined : actionWords.noZombieLeft),
      onClick: () => next && chooseZombie(model, next.id),
    },
    {
      said: names.place,
      icon: ICONS.spawn,
      keys: 'P',
      tone: 'double',
      ...commandsOf(model).offer({ type: 'acceptPlaces' }),
    },
    ...closingActions(model),
  ];
}
