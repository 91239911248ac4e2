import type { JSX } from 'preact';
import { Icon } from '#client/app/controls.tsx';
import { warn } from '#client/app/toasts.tsx';
import type { Hero, RoomCard } from '#shared/virus/board.ts';
import { neighbour, SIDES } from '#shared/virus/grid.ts';
import { waysToExplore } from '#shared/virus/routes.ts';
import { ICONS } from '../art/icons.ts';
import { whyNotThrough } from '../gestures/moving.ts';
import { type Model, useModel } from '../model.ts';
import { cardName } from '../wording/cards.ts';
import { ExploreSlot } from './explore-slot.tsx';
import { CardPicture } from './pictures.tsx';
import { ShopSlot } from './shop-slot.tsx';
import { useSlots } from './slots.ts';

type Mode = 'explore' | 'shop' | 'pay' | 'rest';

const HEADINGS: Record<Mode, string> = {
  explore: 'Pick a room · already turned to fit',
  shop: 'Tap cards of one shape to discard them',
  pay: 'An Advantage flips a card out of use · you may pick which',
  rest: 'Your display of rooms',
};

function modeOf(model: Model): Mode {
  const prompt = model.prompt.value;
  if (model.intent.value.kind === 'explore') return 'explore';
  if (prompt?.kind === 'shop') return 'shop';
  const redraws = prompt?.options.some((option) => 'redraw' in option);
  return redraws ||
    model.hero.value?.justDrawn.length ||
    (model.round.value && !model.fleeingWith.value)
    ? 'pay'
    : 'rest';
}

/** A card tapped before any cell picks the first cell that it fits. */
function startExploring(model: Model, hero: Hero, card: RoomCard): void {
  const board = model.board.value;
  const to = SIDES.filter((side) => !whyNotThrough(model, hero, side))
    .map((side) => neighbour(hero.cell, side))
    .find((cell) => waysToExplore(board, hero, cell).some((way) => way.card === card.id));
  if (to) model.intent.value = { kind: 'explore', to };
  else warn('Cards are laid while the clock runs, in a dashed cell next to your hero.');
}

function CardSlot({ hero, card, mode }: { hero: Hero; card: RoomCard; mode: Mode }): JSX.Element {
  const model = useModel();
  const intent = model.intent.value;
  if (hero.flipped.includes(card.id)) {
    return (
      <li class="slot flipped" title={`Flipped for an Advantage: ${cardName(card)}`}>
        <span class="card">
          <Icon outline={ICONS.advantage} />
        </span>
        <small>Flipped</small>
      </li>
    );
  }
  if (intent.kind === 'explore') return <ExploreSlot hero={hero} card={card} to={intent.to} />;

  const fromNet = hero.netCards.includes(card);
  if (mode === 'shop' && !fromNet) return <ShopSlot hero={hero} card={card} />;

  const chosen = mode === 'pay' && model.flip() === card.id;
  const tap = (): void => {
    if (mode === 'pay' && !fromNet) model.chosenFlip.value = card.id;
    else startExploring(model, hero, card);
  };
  return (
    <li class={`slot ${chosen ? 'chosen' : ''}`}>
      <button type="button" title={cardName(card)} onClick={tap}>
        <CardPicture card={card} />
      </button>
      <small>{chosen ? 'Flips next' : fromNet && 'Net'}</small>
    </li>
  );
}

export function Display({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const mode = modeOf(model);
  const slots = useSlots(
    [...hero.display, ...hero.netCards],
    model.feed.tableId,
    model.board.value.phase === 'ready',
  );
  return (
    <section class={`display ${mode}`}>
      <h2>{HEADINGS[mode]}</h2>
      <ul>
        {slots.map((card, index) =>
          card ? (
            <CardSlot key={card.id} hero={hero} card={card} mode={mode} />
          ) : (
            <li key={`empty ${index}`} class="slot empty">
              <span class="card" />
            </li>
          ),
        )}
      </ul>
    </section>
  );
}
