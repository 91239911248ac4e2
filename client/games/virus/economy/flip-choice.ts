import { UnsentChoice } from '#client/kit/commands/unsent-choice.ts';
import { perModel } from '#client/kit/model.ts';
import { cardToFlip } from '#shared/games/virus/economy/advantages.ts';
import { faceUpCards } from '#shared/games/virus/map/fit.ts';
import type { Model } from '../model.ts';

export const flipChoiceOf = perModel((model: Model) => {
  const chosen = new UnsentChoice<string | undefined>(model.feed, 'flip', () => '', undefined);
  /** The card that will pay for the next Advantage: the player's choice, or the least useful. */
  const cardToPay = (spared: readonly string[] = []): string | undefined => {
    const hero = model.hero.value;
    const card = hero && faceUpCards(hero).find(({ id }) => id === chosen.value);
    return card && !spared.includes(card.id) ? card.id : hero && cardToFlip(hero, spared)?.id;
  };
  return { chosen, cardToPay };
});
