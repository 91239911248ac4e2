import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '#client/app/controls.tsx';
import { imageOf } from '#client/stage/art.ts';
import type { RoomCard } from '#shared/virus/board.ts';
import type { Named } from '#shared/virus/facts.ts';
import { creatureArt, heroArt } from '../art/figures.ts';
import { ICONS } from '../art/icons.ts';
import { cardArt } from '../art/rooms.ts';
import { useModel } from '../model.ts';
import { cardName } from '../wording/cards.ts';
import { creatureName } from '../wording/names.ts';

export function HeroBadge({ seat }: { seat: number }): JSX.Element {
  return <img class="figure" src={imageOf(heroArt(useModel().avatarOf(seat)))} alt="" />;
}

export function CreaturePicture({ creature }: { creature: Omit<Named, 'id'> }): JSX.Element {
  const name = creatureName(creature);
  return <img class="figure" src={imageOf(creatureArt(creature))} alt={name} title={name} />;
}

export function CardPicture({ card, turns }: { card: RoomCard; turns?: number }): JSX.Element {
  const art = cardArt(card, turns);
  return <img class="card" src={imageOf(art)} alt={cardName(card)} draggable={false} />;
}

interface AmountProps {
  of: keyof typeof ICONS;
  label: string;
  children: ComponentChildren;
}

/** A number with the icon of what it counts. */
export function Amount({ of, label, children }: AmountProps): JSX.Element {
  return (
    <span class={`amount of-${of}`} title={label}>
      <Icon outline={ICONS[of]} label={label} />
      <b>{children}</b>
    </span>
  );
}
