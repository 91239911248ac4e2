import type { JSX } from 'preact';
import { Icon } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import type { Hero, RoomCard } from '#shared/virus/board.ts';
import { hasClock } from '#shared/virus/clock.ts';
import { effectOn } from '#shared/virus/effects.ts';
import { neighbour, SIDES } from '#shared/virus/grid.ts';
import { DISPLAY_SIZE } from '#shared/virus/limits.ts';
import { waysToExplore } from '#shared/virus/routes.ts';
import { ICONS } from '../art/icons.ts';
import { whyNotThrough } from '../gestures/moving.ts';
import { type Model, useModel } from '../model.ts';
import { ExploreSlot } from './explore-slot.tsx';
import { CardPicture } from './pictures.tsx';
import { ShopSlot } from './shop-slot.tsx';
import { useSlots } from './slots.ts';
import { type Way, waysInto } from './ways.tsx';

type Mode = 'explore' | 'shop' | 'pay' | 'rest';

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
  else model.refuse(words.cards.notNow(hasClock(board)));
}

interface SlotProps {
  hero: Hero;
  card: RoomCard;
  mode: Mode;
  ways: readonly Way[];
  keys: string | undefined;
}

function SlotContent({ hero, card, mode, ways, keys }: SlotProps): JSX.Element {
  const model = useModel();
  if (hero.flipped.includes(card.id)) {
    return (
      <>
        <span class="card flipped" data-hint={words.cards.flippedHint(card)}>
          <Icon outline={ICONS.advantage} />
        </span>
        <small>{words.cards.flipped}</small>
      </>
    );
  }
  if (mode === 'explore')
    return <ExploreSlot card={card} ways={ways.filter((way) => way.card === card)} keys={keys} />;

  const fromNet = hero.netCards.includes(card);
  if (mode === 'shop' && !fromNet) return <ShopSlot hero={hero} card={card} keys={keys} />;

  const chosen = mode === 'pay' && model.flip() === card.id;
  const tap = (): void => {
    if (mode === 'pay' && !fromNet) model.chosenFlip.value = card.id;
    else startExploring(model, hero, card);
  };
  return (
    <>
      <button type="button" aria-keyshortcuts={keys} onClick={tap}>
        <CardPicture card={card} />
      </button>
      <small class={chosen ? 'chosen' : ''}>
        {chosen ? words.cards.toFlip : fromNet && words.cards.fromNet}
      </small>
    </>
  );
}

export function Display({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const [mode, intent] = [modeOf(model), model.intent.value];
  const board = model.board.value;
  const tidy = board.phase === (hasClock(board) ? 'ready' : 'event');
  const size = DISPLAY_SIZE + effectOn(board, hero, 'displaySize');
  const slots = useSlots([...hero.display, ...hero.netCards], model.feed.tableId, tidy, size);
  const ways = intent.kind === 'explore' ? waysInto(model, hero, intent.to) : [];
  return (
    <section class={`display ${mode}`} aria-label={words.cards.yours}>
      <h2>{words.cards.headings[mode]}</h2>
      <ul>
        {slots.map((card, index) => {
          const keys = index < 9 ? String(index + 1) : undefined;
          return (
            <li
              key={card?.id ?? index}
              class={`slot ${card ? 'dealt' : 'empty'}`}
              style={{ '--place': index }}
              data-key={keys}
            >
              {card ? (
                <SlotContent hero={hero} card={card} mode={mode} ways={ways} keys={keys} />
              ) : (
                <span class="card" />
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
