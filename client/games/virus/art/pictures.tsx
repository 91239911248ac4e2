import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '#client/kit/controls/controls.tsx';
import { type Art, imageOf } from '#client/map/art.ts';
import type { RoomCard } from '#shared/games/virus/board.ts';
import { cardWords } from '../building/words.ts';
import { creatureWords } from '../creatures/words.ts';
import { useModel } from '../model.ts';
import { creatureArt, heroArt, type Likeness } from './figures.ts';
import { ICONS } from './icons.ts';
import { cardArt } from './rooms.ts';

interface PictureProps {
  art: Art;
  class: string;
  alt?: string;
  hint?: string;
}

export function Picture({ art, alt = '', hint, class: kind }: PictureProps): JSX.Element {
  return <img class={kind} src={imageOf(art)} alt={alt} data-hint={hint} draggable={false} />;
}

export function HeroBadge({ seat }: { seat: number }): JSX.Element {
  return <Picture class="figure" art={heroArt(useModel().avatarOf(seat))} />;
}

export function CreaturePicture({ creature }: { creature: Likeness }): JSX.Element {
  return <Picture class="figure" art={creatureArt(creature)} alt={creatureWords.name(creature)} />;
}

export function CardPicture({ card, turns }: { card: RoomCard; turns?: number }): JSX.Element {
  return (
    <Picture
      class="card"
      art={cardArt(card, turns)}
      alt={cardWords.name(card)}
      hint={cardWords.hint(card)}
    />
  );
}

interface AmountProps {
  of: keyof typeof ICONS;
  label: string;
  hint?: string;
  children: ComponentChildren;
}

/** A number with the icon of what it counts. */
export function Amount({ of, label, hint, children }: AmountProps): JSX.Element {
  return (
    <span class={`amount of-${of}`} data-hint={hint ? `${label}\n${hint}` : label}>
      <Icon outline={ICONS[of]} label={label} />
      <b>{children}</b>
    </span>
  );
}
