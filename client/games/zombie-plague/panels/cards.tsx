import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '#client/app/controls.tsx';
import { noteList } from '#client/wording/grammar.ts';
import { words } from '#client/wording/zombie-plague.ts';
import type { Card } from '#shared/zombie-plague/board.ts';
import {
  BAD_EVENTS,
  type CardName,
  isEvent,
  isWeapon,
} from '#shared/zombie-plague/content/cards.ts';
import { CARD_ICONS } from '../art/card-icons.ts';
import { ICONS } from '../art/icons.ts';

export function kindOf(face: CardName | undefined): keyof typeof words.cards.kinds {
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
  const { kinds } = words.cards;
  return (
    <div class={`card ${kindOf(face)}`}>
      <span class="picture">
        <CardIcon face={face} />
      </span>
      <span class="name">
        <strong>{words.cards.name(face)}</strong>{' '}
        <small>
          {noteList([
            kinds[kindOf(face)],
            empty && words.cards.empty,
            face && secret && words.cards.secret,
          ])}
        </small>
      </span>
      <span class="text">{words.cards.text(face)}</span>
      {props.children}
    </div>
  );
}

/** A card as small as it can be, which tells its text when asked. */
function CardChip({ card: { face, empty } }: { card: Card }): JSX.Element {
  const about = words.cards.about(face, empty);
  return (
    <span
      class={`chip ${kindOf(face)} ${empty ? 'empty' : ''}`}
      role="img"
      aria-label={about}
      data-hint={about}
    >
      <CardIcon face={face} />
      {(isWeapon(face) || face === 'carKeys') && words.cards.name(face)}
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
