import { distinct } from '#shared/lists.ts';
import type { Board, Card, Human } from '../board.ts';
import { aimOf } from '../combat/aim.ts';
import type { CommandOf } from '../commands.ts';
import { isPlayed } from '../content/cards.ts';
import { CAR } from '../content/map.ts';
import { cardOf, livingHumans, weaponsOf } from '../figures.ts';
import { ensure, type MaybeRefusal, refusal } from '../refusals.ts';
import {
  facedOpenings,
  facedSearchSquare,
  flareSquare,
  tradePartners,
  unbarricadeCost,
} from './actions.ts';

export type HumanAction = CommandOf<
  'barricade' | 'unbarricade' | 'search' | 'trade' | 'attack' | 'use' | 'startEngine'
>;

export function costOf(human: Human, { type }: Pick<HumanAction, 'type'>): number {
  return type === 'unbarricade' ? unbarricadeCost(human) : 1;
}

/** What one of two traders would hold afterwards. */
export function cardsAfterTrade(one: Human, other: Human, traded: readonly string[]): Card[] {
  return [
    ...one.cards.filter(({ id }) => !traded.includes(id)),
    ...other.cards.filter(({ id }) => traded.includes(id)),
  ];
}

function whyIllegalTrade(
  board: Board,
  human: Human,
  { partner, cards }: CommandOf<'trade'>,
): MaybeRefusal {
  const other = tradePartners(board, human).find(({ id }) => id === partner);
  if (!other) return refusal('partnerNotAdjacent');
  const held = [...human.cards, ...other.cards].map(({ id }) => id);
  const hands = [cardsAfterTrade(human, other, cards), cardsAfterTrade(other, human, cards)];
  const areHeld = cards.every((id) => held.includes(id)) && distinct(cards).length === cards.length;
  return (
    ensure(cards.length > 0, 'emptyTrade') ??
    ensure(areHeld, 'cardNotHeld') ??
    ensure(
      hands.every((hand) => weaponsOf({ cards: hand }).length <= 1),
      'twoWeapons',
    )
  );
}

function whyIllegalUse(board: Board, human: Human, id: string): MaybeRefusal {
  const card = human.cards.find((one) => one.id === id);
  if (!card) return refusal('cardNotHeld');
  if (!isPlayed(card.face)) return refusal('worksByItself');
  if (card.face === 'ammo') return ensure(weaponsOf(human)[0]?.empty, 'nothingToLoad');
  if (card.face === 'bandages') return ensure(human.wounds > 0, 'noWoundToHeal');
  return card.face === 'flare' ? ensure(flareSquare(board, human), 'noRoomForFlare') : undefined;
}

function whyIllegalBarricading(
  board: Board,
  human: Human,
  { type, opening }: CommandOf<'barricade' | 'unbarricade'>,
): MaybeRefusal {
  if (!facedOpenings(board, human).some(({ id }) => id === opening)) {
    return refusal('notFacingOpening');
  }
  const stands = board.barricades.includes(opening);
  if (type === 'barricade') return ensure(!stands, 'alreadyBarricaded');
  return (
    ensure(stands, 'noBarricade') ?? ensure(!board.epilogue?.seal.includes(opening), 'sealedIn')
  );
}

function whyNotPossibleHere(board: Board, human: Human, deed: HumanAction): MaybeRefusal {
  switch (deed.type) {
    case 'barricade':
    case 'unbarricade':
      return whyIllegalBarricading(board, human, deed);
    case 'search': {
      const square = facedSearchSquare(board, human);
      if (!square) return refusal(human.square === CAR ? 'notFromCar' : 'nothingToSearch');
      return ensure(!human.searched.includes(square), 'searchedBefore');
    }
    case 'trade':
      return whyIllegalTrade(board, human, deed);
    case 'attack': {
      const { objection } = aimOf(board, human, deed.mode);
      return objection && refusal(objection);
    }
    case 'use':
      return whyIllegalUse(board, human, deed.card);
    case 'startEngine':
      return (
        ensure(human.square === CAR, 'notInCar') ??
        ensure(cardOf(human, 'carKeys'), 'notKeyHolder') ??
        ensure(
          livingHumans(board).every(({ square }) => square === CAR),
          'notAllInCar',
        )
      );
  }
}

/** The human may be given another pose and fewer points, to ask what it could do after a move. */
export function whyIllegalAction(board: Board, human: Human, deed: HumanAction): MaybeRefusal {
  return (
    whyNotPossibleHere(board, human, deed) ??
    ensure(human.points >= costOf(human, deed), 'notEnoughPoints')
  );
}
