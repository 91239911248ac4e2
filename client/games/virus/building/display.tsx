import type { JSX } from 'preact';
import { Icon, KeyCap } from '#client/kit/controls/controls.tsx';
import type { Hero, RoomCard } from '#shared/games/virus/board.ts';
import { waysToExplore } from '#shared/games/virus/heroes/routes.ts';
import { DISPLAY_SIZE } from '#shared/games/virus/limits.ts';
import { neighbour, SIDES } from '#shared/games/virus/map/grid.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { effectOn } from '#shared/games/virus/turn/effects.ts';
import { ICONS } from '../art/icons.ts';
import { CardPicture } from '../art/pictures.tsx';
import { commandsOf } from '../controls/commands.ts';
import { selectionOf } from '../controls/selection.ts';
import { flipChoiceOf } from '../economy/flip-choice.ts';
import { ShopSlot } from '../economy/shop-slot.tsx';
import { whyNotThrough } from '../heroes/moving.ts';
import { type Model, useModel } from '../model.ts';
import { ExploreSlot } from './explore-slot.tsx';
import { type Way, waysInto } from './orientations.tsx';
import { useSlots } from './slots.ts';
import { cardWords } from './words.ts';

type Mode = 'explore' | 'shop' | 'pay' | 'rest';

function modeOf(model: Model): Mode {
  const prompt = model.prompt.value;
  if (selectionOf(model).intent.value.kind === 'explore') return 'explore';
  if (prompt?.kind === 'shop') return 'shop';
  const redraws = prompt?.options.some((option) => 'redraw' in option);
  return redraws ||
    model.hero.value?.justDrawn.length ||
    (model.round.value && !selectionOf(model).fleeingWith.value)
    ? 'pay'
    : 'rest';
}

/** A card tapped before any cell picks the first cell that it fits. */
function startExploring(model: Model, hero: Hero, card: RoomCard): void {
  const board = model.board.value;
  const to = SIDES.filter((side) => !whyNotThrough(model, hero, side))
    .map((side) => neighbour(hero.cell, side))
    .find((cell) => waysToExplore(board, hero, cell).some((way) => way.card === card.id));
  if (to) selectionOf(model).intent.value = { kind: 'explore', to };
  else commandsOf(model).refuse(cardWords.notNow(hasClock(board)));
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
        <span class="card flipped" data-hint={cardWords.flippedHint(card)}>
          <Icon outline={ICONS.advantage} />
        </span>
        <small>{cardWords.flipped}</small>
      </>
    );
  }
  if (mode === 'explore')
    return <ExploreSlot card={card} ways={ways.filter((way) => way.card === card)} keys={keys} />;

  const fromNet = hero.netCards.includes(card);
  if (mode === 'shop' && !fromNet) return <ShopSlot hero={hero} card={card} keys={keys} />;

  const chosen = mode === 'pay' && flipChoiceOf(model).cardToPay() === card.id;
  const tap = (): void => {
    if (mode === 'pay' && !fromNet) flipChoiceOf(model).chosen.value = card.id;
    else startExploring(model, hero, card);
  };
  return (
    <>
      <button type="button" aria-keyshortcuts={keys} onClick={tap}>
        <CardPicture card={card} />
      </button>
      <small class={chosen ? 'chosen' : ''}>
        {chosen ? cardWords.toFlip : fromNet && cardWords.fromNet}
      </small>
    </>
  );
}

export function Display({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const [mode, intent] = [modeOf(model), selectionOf(model).intent.value];
  const board = model.board.value;
  const tidy = board.phase === (hasClock(board) ? 'ready' : 'event');
  const size = DISPLAY_SIZE + effectOn(board, hero, 'displaySize');
  const slots = useSlots([...hero.display, ...hero.netCards], model.feed.tableId, tidy, size);
  const ways = intent.kind === 'explore' ? waysInto(model, hero, intent.to) : [];
  return (
    <section class={`display ${mode}`} aria-label={cardWords.yours}>
      <h2>{cardWords.headings[mode]}</h2>
      <ul>
        {slots.map((card, index) => {
          const keys = index < 9 ? String(index + 1) : undefined;
          return (
            <li
              key={card?.id ?? index}
              class={`slot ${card ? 'dealt' : 'empty'}`}
              style={{ '--place': index }}
            >
              {card ? (
                <SlotContent hero={hero} card={card} mode={mode} ways={ways} keys={keys} />
              ) : (
                <span class="card" />
              )}
              {card && !hero.flipped.includes(card.id) && mode !== 'shop' && <KeyCap keys={keys} />}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
