import { count, sum } from '#shared/lists.ts';
import type { Refusal } from '#shared/table/answer.ts';
import type { Board, Player } from '../board.ts';
import { abilityOf, isReaction, isUsedUp, reachOf } from '../cards/abilities.ts';
import { type Cost, prepareCost, retrieveCost, whyUnpaid } from '../cards/costs.ts';
import { inPlay, playerAt, preparedCards, usesAmmo } from '../cards/play-area.ts';
import { areAmong, dataOf, faceOf, isZombieCard, without, zombiesOn } from '../cards/set.ts';
import type { Use } from '../commands.ts';
import type { Ability, Effect, Hit } from '../content/abilities.ts';
import { ensure, refusal } from '../refusals.ts';
import { choiceOf } from '../turn/choices.ts';

/** The cards that an effect which retrieves, prepares, saves or tucks itself may name. */
export function targetsFor(user: Player, effect: Effect): string[] {
  switch (effect.does) {
    case 'retrieve':
      return user.scouted;
    case 'prepare':
      return user.inPlay
        .filter(
          ({ id, prepared }) =>
            !prepared &&
            dataOf(id).prepare?.cards &&
            (effect.kind ?? dataOf(id).kind) === dataOf(id).kind,
        )
        .map(({ id }) => id);
    case 'save':
      return preparedCards(user, 'survivor');
    case 'becomeAmmo':
      return preparedCards(user).filter(usesAmmo);
    default:
      return [];
  }
}

/** What a use takes from the hand, for the card itself and for what it retrieves or prepares. */
export function costOfUse({ cost, effect }: Ability, target: string | undefined): Cost {
  if (effect.does === 'retrieve' && target) return retrieveCost(target, effect.less);
  if (effect.does === 'prepare' && target) return prepareCost(target, effect.less);
  return { cards: Number(cost === 'spend'), ammo: effect.does === 'load' ? 'any' : 0 };
}

function whyMisses(
  victim: Player,
  hit: Hit,
  most: number,
  targets: readonly string[],
): Refusal | undefined {
  if (targets.length === 0 || most === 0) return refusal('nothingToHit');
  if (hit.reach && targets.every(isZombieCard) && areAmong(targets, victim.discard))
    return ensure(sum(targets, zombiesOn) <= most, 'tooMany');
  const isAlive = (card: string): boolean =>
    count(targets, (one) => one === card) <=
    (victim.attackers.find(({ id }) => id === card)?.alive ?? 0);
  return (
    ensure(hit.reach !== 'discardPile' && targets.every(isAlive), 'targetGone') ??
    ensure(targets.length <= most, 'tooMany')
  );
}

const NO_TARGET = {
  retrieve: 'nothingToRetrieve',
  prepare: 'nothingToPrepare',
  becomeAmmo: 'noWeapon',
  save: 'noSurvivors',
} as const;

/** AV-33 to AV-36 */
function whyBadAim(user: Player, victim: Player, effect: Effect, use: Use): Refusal | undefined {
  const { card, targets = [], slots = [], ammo = [], count: wanted } = use;
  switch (effect.does) {
    case 'hit':
      return whyMisses(victim, effect, reachOf(user, card, effect, victim !== user), targets);
    case 'hitCard':
      return (
        ensure(targets.length > 0, 'nothingToHit') ??
        ensure(targets.length === 1, 'tooMany') ??
        ensure(
          victim.attackers.some(({ id }) => id === targets[0]),
          'targetGone',
        )
      );
    case 'heal':
      return (
        ensure(slots.length > 0 && areAmong(slots, victim.wounds), 'nothingToHeal') ??
        ensure(slots.length <= effect.amount, 'tooMany')
      );
    case 'scout':
    case 'draw':
      return (
        ensure(effect.does === 'draw' || user.areaDeck.length > 0, 'areaEmpty') ??
        ensure(wanted !== 0, 'noChange') ??
        ensure((wanted ?? 0) <= effect.amount, 'tooMany')
      );
    case 'load':
      return (
        ensure(ammo.length > 0, user.hand.length > 0 ? 'noChange' : 'nothingToLoad') ??
        ensure(ammo.length <= effect.amount, 'tooMany')
      );
    case 'retrieve':
    case 'prepare':
    case 'becomeAmmo':
    case 'save':
      return (
        ensure(
          targets.length > 0 && areAmong(targets, targetsFor(user, effect)),
          NO_TARGET[effect.does],
        ) ??
        ensure(
          effect.does === 'save' ? (wanted ?? 0) <= targets.length : targets.length === 1,
          'tooMany',
        )
      );
    case 'prevent':
      return refusal('onlyOnWound');
    case 'boost':
      return refusal('noUse');
  }
}

/** Why the card cannot be used just now, whatever it is aimed at. */
export function whyNotReady(user: Player, card: string, ability: Ability): Refusal | undefined {
  if (dataOf(card).kind === 'event')
    return (
      ensure(user.hand.includes(card), 'notInHand') ??
      ensure(faceOf(card) !== 'run' || !user.wounds.includes('leg'), 'legWound')
    );
  const held = inPlay(user, card);
  return (
    ensure(held, 'notInPlay') ??
    ensure(held?.prepared, 'notPrepared') ??
    ensure(
      !isUsedUp(user, card, ability),
      ability.limit === 'game' ? 'usedThisGame' : 'usedThisTurn',
    ) ??
    ensure(!ability.condition || user.attackers.length === 0, 'hasAttackers') ??
    ensure(ability.cost !== 'fire' || held?.ammo.length, 'noAmmo')
  );
}

function whyUseUnpaid(user: Player, ability: Ability, use: Use): Refusal | undefined {
  const { card, pay, ammo = [], targets = [] } = use;
  if (ability.cost !== 'fire')
    return whyUnpaid(without(user.hand, [card]), costOfUse(ability, targets[0]), use);
  return ensure(
    !pay?.length && ammo.length === 1 && areAmong(ammo, inPlay(user, card)?.ammo ?? []),
    'wrongPayment',
  );
}

const REACHES_MATES: readonly Effect['does'][] = ['hit', 'hitCard', 'heal'];

export function whyCannotUse(board: Board, seat: number, use: Use): Refusal | undefined {
  const [user, victim, ability] = [
    playerAt(board, seat),
    board.players[use.seat ?? seat],
    abilityOf(use),
  ];
  if (!ability) return refusal('noUse');
  if (!victim) return refusal('noSuchPlayer');
  return (
    whyNotReady(user, use.card, ability) ??
    ensure(!isReaction(ability) || user.reactions.includes(use.card), 'onlyReacts') ??
    ensure(victim === user || REACHES_MATES.includes(ability.effect.does), 'noUse') ??
    whyBadAim(user, victim, ability.effect, use) ??
    whyUseUnpaid(user, ability, use) ??
    ensure(victim === user || !choiceOf(board, victim), 'mateChoosing')
  );
}
