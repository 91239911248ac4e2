import type { JSX } from 'preact';
import type { Face } from '#client/cards/card.tsx';
import { Icon } from '#client/kit/controls/controls.tsx';
import type { Attacker, InPlay } from '#shared/games/after-the-virus/board.ts';
import { usesAmmo } from '#shared/games/after-the-virus/cards/play-area.ts';
import {
  dataOf,
  faceOf,
  isZombieCard,
  zombiesOn,
} from '#shared/games/after-the-virus/cards/set.ts';
import type { PrepareCost } from '#shared/games/after-the-virus/content/abilities.ts';
import { range, required } from '#shared/lists.ts';
import { ICONS } from '../icons.ts';
import { COLOURS, PICTURES, ZOMBIE_PICTURES } from './pictures.ts';
import { cardWords } from './words.ts';

function PrepareBadge({ cards = 0, named, ammo }: PrepareCost): JSX.Element {
  return (
    <span class="prepare-cost">
      <Icon outline={ICONS.prepare} />
      {named ? <Icon outline={PICTURES[named]} /> : (cards > 0 || !ammo) && cards}
      {ammo && cards > 0 && '+'}
      {ammo === 'any' ? cardWords.anyAmmo : ammo}
      {ammo && <Icon outline={ICONS.ammo} />}
    </span>
  );
}

function zombieFace(card: string, attacker?: Attacker): Face {
  const size = zombiesOn(card);
  const { alive = size, discarded = 0 } = attacker ?? {};
  const stateOf = (at: number): string =>
    at < alive ? 'alive' : at < alive + discarded ? 'discarded' : 'killed';
  return {
    name: cardWords.name(card),
    kind: cardWords.zombieKind(size),
    text: cardWords.zombieText,
    icon: required(ZOMBIE_PICTURES[size - 1], 'picture'),
    colour: COLOURS.zombie,
    badges: (
      <span class="heads">
        <b key={alive}>{alive}</b>
        {range(size).map((at) => (
          <i key={at} class={stateOf(at)} />
        ))}
      </span>
    ),
  };
}

interface Lying {
  attacker?: Attacker;
  held?: InPlay;
  isInHand?: boolean;
}

/** A card shows only the prices that are still to be paid where it lies. */
export function printed(card: string, { attacker, held, isInHand }: Lying = {}): Face {
  if (isZombieCard(card)) return zombieFace(card, attacker);
  const [face, { kind, retrieve, prepare }] = [faceOf(card), dataOf(card)];
  return {
    name: cardWords.name(card),
    kind: cardWords.kind(kind),
    text: cardWords.text(face),
    icon: PICTURES[face],
    colour: COLOURS[kind],
    badges: (
      <>
        {!held && !isInHand && (
          <span class="retrieve-cost">
            <Icon outline={ICONS.retrieve} />
            {retrieve}
          </span>
        )}
        {prepare && !held?.prepared && <PrepareBadge {...prepare} />}
        {held?.prepared && usesAmmo(card) && (
          <span class="ammo">
            <Icon outline={ICONS.ammo} />
            {held.ammo.length}
          </span>
        )}
      </>
    ),
  };
}
