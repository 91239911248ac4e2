import { computed } from '@preact/signals';
import { UnsentChoice } from '#client/kit/commands/unsent-choice.ts';
import { perModel } from '#client/kit/model.ts';
import { suggestedPurchase } from '#shared/games/virus/ai/shopping.ts';
import type { Takings } from '#shared/games/virus/economy/income.ts';
import type { Basket } from '#shared/games/virus/vocabulary.ts';
import { required } from '#shared/lists.ts';
import type { Model } from '../model.ts';

const NO_TAKINGS: Takings = { discards: [], flips: [], majorAdvantages: 0 };

/** What the player means to buy, and to pay with. It begins as the suggestion at each visit. */
class ShopOrder {
  private readonly visit = computed(() => {
    const prompt = this.model.prompt.value;
    return prompt?.kind === 'shop' ? prompt.id : undefined;
  });
  private readonly unsent: UnsentChoice<{ takings?: Takings; basket?: Basket }>;
  private readonly firstTakings = computed(() =>
    this.visit.value === undefined ? NO_TAKINGS : this.suggestedTakings(),
  );
  readonly takings = computed(() => this.unsent.value.takings ?? this.firstTakings.value);
  /** Nothing while the basket still follows the suggestion. */
  readonly basket = computed(() => this.unsent.value.basket);

  constructor(private readonly model: Model) {
    this.unsent = new UnsentChoice(model.feed, 'order', () => this.visit.value, {});
  }

  change(changes: { takings?: Takings; basket?: Basket }): void {
    this.unsent.value = { takings: this.takings.peek(), basket: this.basket.peek(), ...changes };
  }

  suggest(): void {
    this.unsent.value = { takings: this.suggestedTakings() };
  }

  private suggestedTakings(): Takings {
    const { board, hero } = this.model;
    const { discards } = suggestedPurchase(board.peek(), required(hero.peek(), 'hero'));
    return { ...NO_TAKINGS, discards };
  }
}

export const orderOf = perModel((model: Model) => new ShopOrder(model));
