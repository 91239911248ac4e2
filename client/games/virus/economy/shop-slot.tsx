import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Hero, RoomCard } from '#shared/games/virus/board.ts';
import { ADVANTAGE_RESOURCES } from '#shared/games/virus/economy/advantages.ts';
import { incomeCap, isSameFace } from '#shared/games/virus/economy/income.ts';
import { faceUpCards } from '#shared/games/virus/map/fit.ts';
import { VIRUS_REFUSALS } from '#shared/games/virus/refusals.ts';
import { count } from '#shared/lists.ts';
import { hidesFlips } from '../advice/first-game.tsx';
import { CardPicture } from '../art/pictures.tsx';
import { commandsOf } from '../controls/commands.ts';
import { useModel } from '../model.ts';
import { gainFrom } from './cap.ts';
import { orderOf } from './shop-order.ts';
import { shopWords } from './words.ts';

/** A card at the shop (V-59, V-61). Discards always stay whole sets, so the basket stays legal. */
export function ShopSlot({
  hero,
  card,
  keys,
}: {
  hero: Hero;
  card: RoomCard;
  keys?: string;
}): JSX.Element {
  const model = useModel();
  const takings = orderOf(model).takings.value;
  const cards = faceUpCards(hero);
  const [discarded, flipped] = [
    takings.discards.includes(card.id),
    takings.flips.includes(card.id),
  ];
  const others = cards.filter(({ id }) => id !== card.id && takings.discards.includes(id));
  const otherFlips = takings.flips.filter((id) => id !== card.id);
  const board = model.board.value;
  const unflipped = { ...takings, discards: others.map(({ id }) => id), flips: otherFlips };
  const gain = gainFrom(board, hero, unflipped, ADVANTAGE_RESOURCES);
  const take = (discards: RoomCard[], flips: string[]): void => {
    const inSets = discards.filter(
      (one) => count(discards, ({ shape }) => shape === one.shape) > 1,
    );
    orderOf(model).change({ takings: { ...takings, discards: inSets.map(({ id }) => id), flips } });
  };
  const discard = (): void => {
    const alike = cards.filter(
      ({ id, shape }) => id !== card.id && shape === card.shape && !otherFlips.includes(id),
    );
    const partner =
      alike.find((one) => others.includes(one)) ??
      alike.find((one) => isSameFace(one, card)) ??
      alike[0];
    if (partner) take([...new Set([...others, card, partner])], otherFlips);
    else commandsOf(model).refuse(VIRUS_REFUSALS.loneCard);
  };
  return (
    <>
      <button
        type="button"
        aria-pressed={discarded}
        aria-keyshortcuts={keys}
        aria-label={shopWords.discard(card)}
        onClick={() => (discarded ? take(others, otherFlips) : discard())}
      >
        <CardPicture card={card} />
        {discarded && <span class="stamp">{shopWords.discarded}</span>}
      </button>
      {!hidesFlips(model) && (
        <Button
          class="flip"
          label={shopWords.flipCard(gain, card)}
          hint={shopWords.flipHint}
          pressed={flipped}
          whyNot={gain > 0 || flipped ? undefined : shopWords.atCap(incomeCap(board))}
          onClick={() => take(others, flipped ? otherFlips : [...otherFlips, card.id])}
        >
          {shopWords.flip(gain)}{' '}
        </Button>
      )}
    </>
  );
}
