import { reasonOf } from '#client/kit/commands/refusals.ts';
import type { Needs } from '#shared/games/after-the-virus/ai/needs.ts';
import { Suggestions } from '#shared/games/after-the-virus/ai/suggestions.ts';
import { abilityOf } from '#shared/games/after-the-virus/cards/abilities.ts';
import { faceOf, isZombieCard, zombiesOn } from '#shared/games/after-the-virus/cards/set.ts';
import type { Command } from '#shared/games/after-the-virus/commands.ts';
import { whyIllegal } from '#shared/games/after-the-virus/legality.ts';
import { distinct } from '#shared/lists.ts';

export interface Offer {
  move: Command;
  whyNot?: string;
}

const likeness = (card: string): string | number =>
  isZombieCard(card) ? zombiesOn(card) : faceOf(card);

/** Two moves of one card that a player would call the same choice, whatever they are paid with. */
export function choiceIn({ board, seat }: Needs, move: Command): string {
  if (move.type === 'takeAttack') return [move.slot, move.prevent].join();
  if (move.type !== 'use') return move.type;
  const { ability = 0, seat: owner = seat, targets: [first = ''] = [], slots, count } = move;
  const [does, victim] = [abilityOf(move)?.effect.does, board.players[owner]];
  const alive = victim?.attackers.find(({ id }) => id === first)?.alive;
  const aim =
    does === 'hit'
      ? victim?.discard.includes(first)
      : does === 'save'
        ? !count
        : first && [likeness(first), alive];
  return [ability, owner, aim, slots].join();
}

/** All that a card can do now. What it cannot is offered too, once, so that it can say why. */
export function offersOf(needs: Needs, card: string): Offer[] {
  const all = distinct(new Suggestions(needs).movesOf(card), (move) => choiceIn(needs, move)).map(
    (move) => ({
      move,
      whyNot: reasonOf(whyIllegal(needs.board, needs.seat, move)),
    }),
  );
  const wayOf = ({ move }: Offer): unknown => (move.type === 'use' ? move.ability : move.type);
  const legal = all.filter(({ whyNot }) => !whyNot);
  return [
    ...legal,
    ...distinct(all, wayOf).filter((one) => !legal.map(wayOf).includes(wayOf(one))),
  ];
}
