import { required } from '#shared/lists.ts';
import { abilityOf, isReaction } from '../cards/abilities.ts';
import { inPlay, playerAt } from '../cards/play-area.ts';
import { dataOf, without } from '../cards/set.ts';
import type { Use } from '../commands.ts';
import type { Ability, Effect } from '../content/abilities.ts';
import { countSaved, prepare, retrieve } from './gaining.ts';
import type { Play } from './play.ts';
import { trigger } from './reactions.ts';
import { hitInPile, hitWholeCard, hitZombie } from './zombies.ts';
import { lift, scout, spend, tuck } from './zones.ts';

/** AV-29 and AV-30 */
function payFor(
  { seat, player, tell }: Play,
  { cost, limit }: Ability,
  { card, pay, ammo = [] }: Use,
): void {
  if (limit) (limit === 'turn' ? player.usedThisTurn : player.usedThisGame).push(card);
  if (cost === 'spend') spend(player, pay);
  else if (cost === 'fire') {
    const weapon = required(inPlay(player, card), 'weapon');
    weapon.ammo = without(weapon.ammo, ammo);
    player.discard.push(...ammo);
  } else if (cost) {
    lift(player, card);
    (cost === 'discard' ? player.discard : player.destroyed).push(card);
    if (cost === 'destroy') tell({ type: 'destroyed', seat, cards: [card] });
  }
}

function hit(
  { board, seat, player, tell }: Play,
  { does, fate }: Extract<Effect, { fate: string }>,
  use: Use,
): void {
  const { card, seat: owner = seat, targets = [] } = use;
  const [victim, first = ''] = [playerAt(board, owner), targets[0]];
  const inPile = victim.discard.includes(first);
  let zombies = targets.length;
  if (does === 'hitCard') zombies = hitWholeCard(victim, first, fate);
  else if (inPile) zombies = hitInPile(victim, targets);
  else for (const target of targets) hitZombie(victim, target, fate);
  // AV-40
  if (fate === 'kill') player.kills += zombies;
  tell({ type: 'hit', seat, card, owner, fate, zombies, inPile });
}

function applyEffect(play: Play, effect: Effect, use: Use): void {
  const { board, seat, player, decks, tell } = play;
  const { card, seat: owner = seat, targets = [], slots = [], ammo = [], count } = use;
  const [target = ''] = targets;
  switch (effect.does) {
    case 'hit':
    case 'hitCard':
      hit(play, effect, use);
      break;
    case 'heal': {
      const patient = playerAt(board, owner);
      patient.wounds = patient.wounds.filter((slot) => !slots.includes(slot));
      tell({ type: 'healed', seat, card, owner, slots });
      break;
    }
    case 'prevent':
      player.shield = effect.amount;
      tell({ type: 'prevented', seat, card });
      break;
    case 'scout':
      scout(play, count ?? effect.amount);
      break;
    case 'draw':
      decks.draw(count ?? effect.amount);
      break;
    case 'load':
      tuck(player, card, ammo);
      tell({ type: 'loaded', seat, card, count: ammo.length });
      break;
    case 'becomeAmmo':
      lift(player, card);
      tuck(player, target, [card]);
      tell({ type: 'loaded', seat, card: target, count: 1 });
      break;
    case 'retrieve':
      retrieve(play, target, use);
      break;
    case 'prepare':
      prepare(play, target, use);
      break;
    case 'save':
      for (const survivor of targets) lift(player, survivor);
      player.discard.push(...targets);
      player.rewards = targets.length;
      tell({ type: 'rescued', seat, survivors: targets.length });
      countSaved(play, count ?? 0);
      trigger(player, 'safeHousePlayed');
      break;
  }
}

/** An event, a prepared card or a reaction. */
export function useCard(play: Play, use: Use): void {
  const { player } = play;
  const [ability, { kind }] = [required(abilityOf(use), 'ability'), dataOf(use.card)];
  if (kind === 'event') {
    player.hand = without(player.hand, [use.card]);
    player.resolving = use.card;
  }
  if (isReaction(ability)) player.reactions = without(player.reactions, [use.card]);
  payFor(play, ability, use);
  applyEffect(play, ability.effect, use);
  if (kind === 'weapon') trigger(player, 'weaponUsed');
}
