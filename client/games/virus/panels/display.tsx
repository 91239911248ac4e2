import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '#client/app/controls.tsx';
import { warn } from '#client/app/toasts.tsx';
import type { Hero, RoomCard } from '#shared/virus/board.ts';
import { neighbour, SIDES } from '#shared/virus/grid.ts';
import { DISPLAY_SIZE } from '#shared/virus/limits.ts';
import { waysToExplore } from '#shared/virus/routes.ts';
import { ICONS } from '../art/icons.ts';
import { whyNotThrough } from '../gestures/moving.ts';
import { type Model, useModel } from '../model.ts';
import { cardName } from '../wording/cards.ts';
import { ExploreSlot } from './explore-slot.tsx';
import { CardPicture } from './pictures.tsx';

type Mode = 'explore' | 'shop' | 'pay' | 'rest';

const HEADINGS: Record<Mode, string> = {
  explore: 'Pick a room · already turned to fit',
  shop: 'Tap a card: discard it in a set, or flip it for 6',
  pay: 'Tap the card that will pay for an Advantage',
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

/** In the shop a card goes round: keep, discard (if another has its shape), flip. */
function cycleTakings(model: Model, hero: Hero, { id, shape }: RoomCard): void {
  const takings = model.takings.value;
  const without = (ids: string[]): string[] => ids.filter((other) => other !== id);
  const inSet = hero.display.some(
    (other) => other.id !== id && other.shape === shape && !hero.flipped.includes(other.id),
  );
  const [discarded, flipped] = [takings.discards.includes(id), takings.flips.includes(id)];
  const discard = inSet && !discarded && !flipped;
  model.takings.value = {
    ...takings,
    discards: discard ? [...takings.discards, id] : without(takings.discards),
    flips: discard || flipped ? without(takings.flips) : [...takings.flips, id],
  };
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
  const { discards, flips } = model.takings.value;
  const chosen = {
    shop: discards.includes(card.id) ? 'Discard' : flips.includes(card.id) ? 'Flip +6' : '',
    pay: model.flip() === card.id ? 'Pays' : '',
    explore: '',
    rest: '',
  }[mode];
  const tap = (): void => {
    if (mode === 'rest' || (fromNet && mode === 'pay')) startExploring(model, hero, card);
    else if (fromNet) warn('A Net card can be neither sold nor flipped.');
    else if (mode === 'shop') cycleTakings(model, hero, card);
    else model.chosenFlip.value = card.id;
  };
  return (
    <li class={`slot ${chosen ? 'chosen' : ''}`}>
      <button type="button" title={cardName(card)} onClick={tap}>
        <CardPicture card={card} />
      </button>
      <small>{chosen || (fromNet ? 'Net' : mode === 'shop' ? 'Keep' : '')}</small>
    </li>
  );
}

/** A card keeps its slot until it is played, and a new one takes the first that is free. */
function useSlots(cards: readonly RoomCard[], tidy: boolean): (RoomCard | undefined)[] {
  const ids = useRef<(string | undefined)[]>([]);
  const slots = ids.current.map((id) => cards.find((card) => card.id === id));
  for (const card of cards.filter((one) => !slots.includes(one))) {
    const free = slots.indexOf(undefined);
    slots[free < 0 ? slots.length : free] = card;
  }
  while (tidy && slots.length > DISPLAY_SIZE && slots.includes(undefined)) {
    slots.splice(slots.lastIndexOf(undefined), 1);
  }
  while (slots.length < DISPLAY_SIZE) slots.push(undefined);
  ids.current = slots.map((card) => card?.id);
  return slots;
}

export function Display({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const mode = modeOf(model);
  const slots = useSlots([...hero.display, ...hero.netCards], model.board.value.phase === 'ready');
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
