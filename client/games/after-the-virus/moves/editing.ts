import { targetsFor } from '#shared/games/after-the-virus/actions/use-legality.ts';
import type { Needs } from '#shared/games/after-the-virus/ai/needs.ts';
import { Suggestions, zombiesOf } from '#shared/games/after-the-virus/ai/suggestions.ts';
import { abilityOf, reachOf } from '#shared/games/after-the-virus/cards/abilities.ts';
import { playerAt } from '#shared/games/after-the-virus/cards/play-area.ts';
import { without } from '#shared/games/after-the-virus/cards/set.ts';
import type { Command, Payment, Use } from '#shared/games/after-the-virus/commands.ts';
import { whyIllegal } from '#shared/games/after-the-virus/legality.ts';

/** The cards that a move takes from the hand. Ammo that is fired is not among them. */
export function paymentIn(move: Command | undefined): Required<Payment> {
  const isPaid =
    move?.type === 'use'
      ? abilityOf(move)?.cost !== 'fire'
      : move?.type === 'retrieve' || move?.type === 'prepare';
  const { pay = [], ammo = [] } = isPaid ? (move as Payment) : {};
  return { pay, ammo };
}

/**
 * A tap on a hand card puts it in the payment, or takes it out. Where the price is fixed, another
 * card makes up the difference. Gives nothing if the card has no part in this move.
 */
export function repaid(needs: Needs, move: Command, card: string): Command | undefined {
  if (move.type !== 'use' && move.type !== 'retrieve' && move.type !== 'prepare') return undefined;
  if (card === move.card || (move.type === 'use' && abilityOf(move)?.cost === 'fire'))
    return undefined;
  const { pay = [], ammo = [] } = paymentIn(move);
  const given = [...pay, ...ammo];
  const isGiven = given.includes(card);
  const resized = { ...move, ammo: isGiven ? without(ammo, [card]) : [...ammo, card] };
  const spare = without(needs.spendable(), [...given, move.card]);
  const orders = isGiven
    ? [...spare.map((other) => [...without(given, [card]), other]), [...given].reverse()]
    : given.length > 0
      ? [[card, ...given.slice(0, -1)]]
      : [];
  const swapped = orders.map((order) => ({
    ...move,
    pay: order.slice(0, pay.length),
    ammo: order.slice(pay.length),
  }));
  const resizes = isGiven ? ammo.includes(card) : true;
  return [...(resizes ? [resized] : []), ...swapped].find(
    (one) => !whyIllegal(needs.board, needs.seat, one),
  );
}

/** A tap on another card aims a use at it. An attacker takes all that it can, and the rest spills over. */
export function aimed(needs: Needs, use: Use, seat: number, card: string): Use | undefined {
  const { board, player } = needs;
  const [effect, { attackers }] = [abilityOf(use)?.effect, playerAt(board, seat)];
  if (!effect || effect.does === 'save') return undefined;
  let found: Use | undefined;
  if (effect.does === 'hit') {
    const inOrder = [...attackers].sort(
      (one, other) => Number(other.id === card) - Number(one.id === card),
    );
    const targets = zombiesOf(inOrder, reachOf(player, use.card, effect, seat !== needs.seat));
    if (targets[0] === card) found = { ...use, seat, targets };
  } else if (effect.does === 'hitCard') found = { ...use, seat, targets: [card] };
  else if (seat === needs.seat && targetsFor(player, effect).includes(card))
    found = new Suggestions(needs).use(use.card, use.ability ?? 0, card);
  return found && !whyIllegal(board, needs.seat, found) ? found : undefined;
}
