import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { sentences } from '#client/kit/grammar.ts';
import { Card, type Face } from './card.tsx';
import { tableWords } from './words.ts';

export interface LaidCard {
  /** No other card on the table has it. */
  key: string;
  face: Face;
  /** What a screen reader is told of how it lies. */
  state?: string;
  /** A lit card has something to do, and a dim one has not. */
  light?: 'lit' | 'dim';
  whyDim?: string;
  isSelected?: boolean;
  isCoached?: boolean;
  /** Its part in the move that is being made. */
  tag?: string;
  sideways?: boolean;
  /** The keys of the cards that are tucked under it. */
  under?: readonly string[];
  isDraggable?: boolean;
  onTap(): void;
}

/** More would hide the card beside it, and the game shows the number. */
const MOST_SEEN_UNDER = 3;

/** A longer row may scroll, so its heading counts it. */
const ALWAYS_IN_SIGHT = 4;

/** In pixels. A card that lacks no more than this is in sight. */
const SLIVER = 12;

function Slot({ card }: { card: LaidCard }): JSX.Element {
  const { key, face, light, tag, under = [], isSelected, sideways } = card;
  const slot = useRef<HTMLLIElement>(null);
  const isWanted = isSelected || card.isCoached;
  useLayoutEffect(() => {
    if (isWanted) slot.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isWanted]);
  const explanation = sentences([face.text, card.whyDim]);
  return (
    <li ref={slot} class={`slot ${sideways ? 'sideways' : ''}`} data-card={key}>
      <button
        type="button"
        class={`laid ${light ?? ''} ${tag ? 'tagged' : ''}`}
        aria-description={explanation}
        aria-pressed={isSelected ?? false}
        data-hint={explanation}
        data-coached={card.isCoached || undefined}
        data-draggable={card.isDraggable || undefined}
        onClick={card.onTap}
      >
        {under.length > 0 && (
          <span class="tucked" data-holds={under.join()} data-zone={`under ${key}`}>
            {under.slice(0, MOST_SEEN_UNDER).map((tucked) => (
              <i key={tucked} />
            ))}
          </span>
        )}
        <Card face={face} sideways={sideways} />
        <span class="spoken">{card.state}</span>
        {tag && <b class="card-tag">{tag}</b>}
      </button>
    </li>
  );
}

interface ZoneProps {
  /** Its class, and its name to whatever is dropped on it. */
  name: string;
  title: string;
  cards: readonly LaidCard[];
  empty: string;
  /** What dropping the card that is being dragged would do. */
  drop?: string;
  /** Beside the cards, such as the pile that they come from. */
  children?: ComponentChildren;
}

/** A row of cards that narrow as they grow in number, and scroll once they can narrow no more. */
export function Zone({ name, title, cards, empty, drop, children }: ZoneProps): JSX.Element {
  const row = useRef<HTMLUListElement>(null);
  const markEnds = (): void => {
    const { scrollLeft = 0, scrollWidth = 0, clientWidth = 0 } = row.current ?? {};
    row.current?.toggleAttribute('data-more-before', scrollLeft > SLIVER);
    row.current?.toggleAttribute(
      'data-more-after',
      scrollWidth - clientWidth - scrollLeft > SLIVER,
    );
  };
  useLayoutEffect(markEnds);
  return (
    <section class={`zone ${name}`} aria-label={title} data-zone={name} data-drop={drop && name}>
      <h2>{tableWords.zone(title, cards.length > ALWAYS_IN_SIGHT ? cards.length : 0)}</h2>
      <ul ref={row} onScroll={markEnds}>
        {cards.map((card) => (
          <Slot key={card.key} card={card} />
        ))}
        {cards.length === 0 && <li class="empty">{empty}</li>}
      </ul>
      {children}
      {drop && <strong class="drop">{drop}</strong>}
    </section>
  );
}
