import type { Human } from '#shared/games/zombie-plague/board.ts';
import { aimOf, usualMode } from '#shared/games/zombie-plague/combat/aim.ts';
import { CAR } from '#shared/games/zombie-plague/content/map.ts';
import { actingHuman, isHuman, livingHumans } from '#shared/games/zombie-plague/figures.ts';
import {
  facedOpenings,
  tradePartners,
  unbarricadeCost,
} from '#shared/games/zombie-plague/humans/actions.ts';
import { isBarricaded } from '#shared/games/zombie-plague/map/house.ts';
import { ZOMBIE_PLAGUE_REFUSALS } from '#shared/games/zombie-plague/refusals.ts';
import { ICONS } from '../art/icons.ts';
import type { Model } from '../model.ts';
import { carryOut } from '../plans/carrying-out.ts';
import { type Action, closingActions, stepAction } from './action.ts';
import { commandsOf } from './commands.ts';
import { selectionOf } from './selection.ts';
import { actionWords } from './words.ts';

const { names } = actionWords;

function barricading(model: Model, human: Human | undefined): Action {
  const board = model.board.value;
  const [opening] = human ? facedOpenings(board, human) : [];
  const stands = human && isBarricaded(board, opening);
  return {
    said: stands ? actionWords.unbarricade(unbarricadeCost(human)) : names.barricade,
    icon: ICONS.barricade,
    keys: 'B',
    ...commandsOf(model).offer({
      type: stands ? 'unbarricade' : 'barricade',
      opening: opening?.id ?? '',
    }),
  };
}

/** The first press shows the line of fire and the odds, and the second rolls. */
function attacking(model: Model, human: Human | undefined): Action {
  const board = model.board.value;
  const mode = human ? usualMode(human) : 'unarmed';
  const targets = human ? aimOf(board, human, mode).targets : [];
  const spot = (targets.find((target) => !isHuman(target)) ?? targets[0])?.square ?? '';
  const pressed = selectionOf(model).picked.value?.spot === spot;
  return {
    said: names.attack,
    icon: mode === 'unarmed' ? ICONS.unarmed : ICONS.attack,
    keys: 'F',
    pressed,
    whyNot: commandsOf(model).whyNot({ type: 'attack', mode }),
    onClick: () => (pressed ? carryOut(model) : selectionOf(model).select(spot)),
  };
}

function trading(model: Model, human: Human | undefined): Action {
  const [partner] = human ? tradePartners(model.board.value, human) : [];
  const unfilled = commandsOf(model).whyNot({
    type: 'trade',
    partner: partner?.id ?? '',
    cards: [],
  });
  const whyNot =
    unfilled !== ZOMBIE_PLAGUE_REFUSALS.emptyTrade
      ? unfilled
      : human?.points
        ? undefined
        : ZOMBIE_PLAGUE_REFUSALS.notEnoughPoints;
  const onClick = (): void =>
    partner && selectionOf(model).open({ kind: 'trade', human: partner.id });
  return { said: names.trade, icon: ICONS.trade, keys: 'T', whyNot, onClick };
}

/** Hands can be read in anyone's turn. */
function reading(model: Model, human: Human | undefined): Action {
  const humans = livingHumans(model.board.value);
  const shown = human ?? humans.find(({ seat }) => seat === model.player.value) ?? humans[0];
  const pressed = selectionOf(model).drawer.value?.kind === 'hand';
  return {
    said: names.cards,
    icon: ICONS.cards,
    keys: 'I',
    pressed,
    whyNot: shown ? undefined : ZOMBIE_PLAGUE_REFUSALS.notAtThisStage,
    onClick: () =>
      pressed || !shown
        ? selectionOf(model).cancel()
        : selectionOf(model).open({ kind: 'hand', human: shown.id }),
  };
}

function starting(model: Model): Action {
  const offer = commandsOf(model).offer({ type: 'startEngine' });
  const tone = offer.whyNot ? '' : 'primary';
  return { said: names.engine, icon: ICONS.car, keys: 'G', tone, ...offer };
}

export function humanActions(model: Model): Action[] {
  const human = model.isMoving.value ? actingHuman(model.board.value) : undefined;
  const rides = human?.square === CAR;
  const steps = rides
    ? (['west', 'forward', 'east', 'back'] as const)
    : (['left', 'forward', 'right', 'back'] as const);
  return [
    ...steps.map((step) => stepAction(model, step)),
    {
      said: names.search,
      icon: ICONS.search,
      keys: 'S',
      ...commandsOf(model).offer({ type: 'search' }),
    },
    barricading(model, human),
    attacking(model, human),
    trading(model, human),
    reading(model, human),
    rides ? starting(model) : stepAction(model, 'cellar'),
    ...closingActions(model),
  ];
}
