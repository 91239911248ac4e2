import { computed, signal } from '@preact/signals';
import { reasonOf } from '#client/kit/commands/refusals.ts';
import { UnsentChoice } from '#client/kit/commands/unsent-choice.ts';
import { perModel } from '#client/kit/model.ts';
import { advice } from '#shared/games/after-the-virus/ai/advice.ts';
import { playerAt } from '#shared/games/after-the-virus/cards/play-area.ts';
import { without } from '#shared/games/after-the-virus/cards/set.ts';
import type { Command } from '#shared/games/after-the-virus/commands.ts';
import { whyIllegal } from '#shared/games/after-the-virus/legality.ts';
import type { Model } from '../model.ts';
import { rowsOf } from '../table/rows.ts';
import { aimed, repaid } from './editing.ts';
import { choiceIn, type Offer, offersOf } from './offers.ts';

export interface Picked {
  seat: number;
  card: string;
}

interface Draft {
  picked?: Picked;
  /** The move as the player has changed it, or as a hint gave it. */
  move?: Command;
}

/** The card that is picked up, and the move that is being put together with it. */
class Selection {
  private readonly draft: UnsentChoice<Draft>;
  /** The team-mate whose cards are on the table in place of one's own. */
  readonly opened = signal<number | undefined>(undefined);
  readonly isAdjusting = signal(false);
  readonly isDragging = signal(false);
  readonly viewed = computed(() => this.opened.value ?? this.model.seat.value ?? 0);

  /** A card that may react is picked up by itself. */
  readonly picked = computed((): Picked | undefined => {
    const [{ picked }, choice, seat] = [
      this.draft.value,
      this.model.choice.value,
      this.model.player.value,
    ];
    // A team-mate may have killed it.
    const board = this.model.board.value;
    const isThere =
      picked &&
      Object.values(rowsOf(board, playerAt(board, picked.seat)))
        .flat()
        .includes(picked.card);
    if (choice?.kind !== 'reaction' || seat === undefined)
      return choice || !isThere ? undefined : picked;
    return {
      seat,
      card: choice.cards.find((card) => card === picked?.card) ?? choice.cards[0] ?? '',
    };
  });

  /** The first is the one that the table shows, and that taps on other cards change. */
  readonly offers = computed((): Offer[] => {
    const [needs, picked, { move }] = [this.model.needs.value, this.picked.value, this.draft.value];
    if (!needs) return [];
    if (this.model.choice.value?.kind === 'shortfall') {
      const destroy = move ?? advice(needs.board, needs.seat);
      return destroy ? [{ move: destroy }] : [];
    }
    if (picked?.seat !== needs.seat) return [];
    const isInView = ({ move: one, whyNot }: Offer): number =>
      Number(
        !whyNot && one.type === 'use' && one.seat === this.opened.value && one.seat !== undefined,
      );
    const offers = offersOf(needs, picked.card).sort(
      (one, other) => isInView(other) - isInView(one),
    );
    if (!move) return offers;
    const whyNot = reasonOf(whyIllegal(needs.board, needs.seat, move));
    const others = offers.filter(
      (one) => whyNot || choiceIn(needs, one.move) !== choiceIn(needs, move),
    );
    return [{ move, whyNot }, ...others];
  });

  constructor(private readonly model: Model) {
    const moment = (): unknown => {
      const { turn, players } = model.board.value;
      return [turn, players[model.player.value ?? -1]?.moves];
    };
    this.draft = new UnsentChoice<Draft>(model.feed, 'move', moment, {});
  }

  pick(picked: Picked | undefined, move?: Command): void {
    this.isAdjusting.value = false;
    this.draft.value = { picked, move };
  }

  change(move: Command): void {
    this.draft.value = { picked: this.picked.peek(), move };
  }

  /** What a tap on this card makes of the move, if it has a part in it. */
  private changedBy({ seat, card }: Picked): Command | undefined {
    const [needs, offers] = [this.model.needs.peek(), this.offers.peek()];
    if (!needs) return undefined;
    for (const { move } of offers) {
      if (move.type === 'destroy') {
        const { targets = [] } = move;
        const isCandidate =
          seat === needs.seat && without(needs.player.discard, targets).includes(card);
        return isCandidate ? { ...move, targets: [card, ...targets.slice(0, -1)] } : move;
      }
      const isInHand = seat === needs.seat && needs.player.hand.includes(card);
      const changed = isInHand
        ? repaid(needs, move, card)
        : move.type === 'use' && aimed(needs, move, seat, card);
      if (changed) return changed;
    }
    return undefined;
  }

  /** Says whether the tap has picked the card up. */
  tap(tapped: Picked): boolean {
    const picked = this.picked.peek();
    const isSame = picked?.seat === tapped.seat && picked.card === tapped.card;
    const changed = isSame ? undefined : this.changedBy(tapped);
    if (changed) this.change(changed);
    else this.pick(isSame ? undefined : tapped);
    return !changed && !isSame;
  }
}

export const selectionOf = perModel((model: Model) => new Selection(model));
