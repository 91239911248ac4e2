import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '#client/kit/controls/controls.tsx';
import { noteList } from '#client/kit/grammar.ts';
import type { Card } from '#shared/games/zombie-plague/board.ts';
import {
  BAD_EVENTS,
  type CardName,
  isEvent,
  isWeapon,
} from '#shared/games/zombie-plague/content/cards.ts';
import { CARD_ICONS } from '../art/card-icons.ts';
import { ICONS } from '../art/icons.ts';
import { cardWords } from './words.ts';

export function kindOf(face: CardName | undefined): keyof typeof cardWords.kinds {
  if (face === undefined) return 'hidden';
  if (isEvent(face)) return BAD_EVENTS.some((bad) => bad === face) ? 'bad' : 'good';
  return isWeapon(face) ? 'weapon' : 'item';
}

export function CardIcon({ face }: { face: CardName | undefined }): JSX.Element {
  return <Icon outline={face ? CARD_ICONS[face] : ICONS.hidden} />;
}

/** A card with all its text. The children are what can be done with it. */
export function CardFace(props: {
  card: Partial<Card>;
  children?: ComponentChildren;
}): JSX.Element {
  const { face, empty, secret } = props.card;
  const { kinds } = cardWords;
  return (
    <div class={`card ${kindOf(face)}`}>
      <span class="picture">
        <CardIcon face={face} />
      </span>
      <span class="name">
        <strong>{cardWords.name(face)}</strong>{' '}
        <small>
          {noteList([
            kinds[kindOf(face)],
            empty && cardWords.empty,
            face && secret && cardWords.secret,
          ])}
        </small>
      </span>
      <span class="text">{cardWords.text(face)}</span>
      {props.children}
    </div>
  );
}

/** A card as small as it can be, which tells its text when asked. */
function CardChip({ card: { face, empty } }: { card: Card }): JSX.Element {
  const about = cardWords.about(face, empty);
  return (
    <span
      class={`chip ${kindOf(face)} ${empty ? 'empty' : ''}`}
      role="img"
      aria-label={about}
      data-hint={about}
    >
      <CardIcon face={face} />
      {(isWeapon(face) || face === 'carKeys') && cardWords.name(face)}
    </span>
  );
}

export function Hand({ cards = [] }: { cards?: Card[] }): JSX.Element | null {
  if (cards.length === 0) return null;
  return (
    <span class="hand">
      {cards.map((card) => (
        <CardChip key={card.id} card={card} />
      ))}
    </span>
  );
}
