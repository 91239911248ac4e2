import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import { count } from '#shared/lists.ts';
import { ADVANTAGE_RESOURCES } from '#shared/virus/advantages.ts';
import type { Hero, RoomCard } from '#shared/virus/board.ts';
import { faceUpCards } from '#shared/virus/fit.ts';
import { isSameFace } from '#shared/virus/income.ts';
import { useModel } from '../model.ts';
import { CardPicture } from './pictures.tsx';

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
  const takings = model.takings.value;
  const cards = faceUpCards(hero);
  const [discarded, flipped] = [
    takings.discards.includes(card.id),
    takings.flips.includes(card.id),
  ];
  const others = cards.filter(({ id }) => id !== card.id && takings.discards.includes(id));
  const otherFlips = takings.flips.filter((id) => id !== card.id);
  const take = (discards: RoomCard[], flips: string[]): void => {
    const inSets = discards.filter(
      (one) => count(discards, ({ shape }) => shape === one.shape) > 1,
    );
    model.takings.value = { ...takings, discards: inSets.map(({ id }) => id), flips };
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
    else model.refuse(words.refusals.loneCard);
  };
  return (
    <>
      <button
        type="button"
        aria-pressed={discarded}
        aria-keyshortcuts={keys}
        aria-label={words.shop.discard(card)}
        onClick={() => (discarded ? take(others, otherFlips) : discard())}
      >
        <CardPicture card={card} />
        {discarded && <span class="stamp">{words.shop.discarded}</span>}
      </button>
      <Button
        class="flip"
        label={words.shop.flipCard(ADVANTAGE_RESOURCES, card)}
        hint={words.shop.flipHint}
        pressed={flipped}
        onClick={() => take(others, flipped ? otherFlips : [...otherFlips, card.id])}
      >
        {words.shop.flip(ADVANTAGE_RESOURCES)}
      </Button>
    </>
  );
}
