import type { Human } from '#shared/games/zombie-plague/board.ts';
import { cardsAfterTrade } from '#shared/games/zombie-plague/humans/action-legality.ts';
import { ask, type Play } from '../engine/play.ts';
import { reveal } from './cards.ts';

/** ZP-24. Only the active human pays, and only for a trade that is made. */
export function trade(play: Play, human: Human, partner: Human, cards: readonly string[]): void {
  const shown = (giver: Human) =>
    giver.cards.filter(({ id }) => cards.includes(id)).map((card) => reveal(play, card));
  const [gave, took] = [shown(human), shown(partner)];
  play.tell({ type: 'traded', human: human.id, partner: partner.id, gave, took });
  [human.cards, partner.cards] = [
    cardsAfterTrade(human, partner, cards),
    cardsAfterTrade(partner, human, cards),
  ];
  human.points -= 1;
}

export function offerTrade(play: Play, human: Human, partner: Human, cards: string[]): void {
  if (partner.seat === human.seat) trade(play, human, partner, cards);
  else ask(play, { kind: 'trade', seat: partner.seat, human: partner.id, other: human.id, cards });
}
