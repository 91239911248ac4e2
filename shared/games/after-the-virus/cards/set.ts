import { range, required } from '#shared/lists.ts';
import type { CardData } from '../content/abilities.ts';
import { CARDS, FACES, type Face, ZOMBIE_CARDS } from '../content/cards.ts';

// A card's id is its face, and for a later copy a number: `run`, `run-2`. Each player has one of each id.

const idsOf = (face: string, copies = 1): string[] =>
  range(copies).map((copy) => (copy === 0 ? face : `${face}-${copy + 1}`));

const FACE_OF = new Map(
  FACES.flatMap((face) => idsOf(face, CARDS[face].copies).map((id) => [id, face] as const)),
);
const ZOMBIES_ON = new Map(
  ZOMBIE_CARDS.flatMap((copies, at) =>
    idsOf(`zombie${at + 1}`, copies).map((id) => [id, at + 1] as const),
  ),
);

export const OTHER_CARDS = [...FACE_OF.keys()];
export const ZOMBIE_PILE = [...ZOMBIES_ON.keys()];
export const ALL_CARDS = [...OTHER_CARDS, ...ZOMBIE_PILE];

const PLACE_OF = new Map(ALL_CARDS.map((id, place) => [id, place]));

/** 0 for any other than a zombie card. */
export function zombiesOn(card: string): number {
  return ZOMBIES_ON.get(card) ?? 0;
}

export function isZombieCard(card: string): boolean {
  return ZOMBIES_ON.has(card);
}

export function faceOf(card: string): Face {
  return required(FACE_OF.get(card), 'face');
}

export function dataOf(card: string): CardData {
  return CARDS[faceOf(card)];
}

/** By kind, and zombie cards by size (AV-4). It says nothing of the order that they came in. */
export function sorted(cards: readonly string[]): string[] {
  return [...cards].sort((one, other) => (PLACE_OF.get(one) ?? 0) - (PLACE_OF.get(other) ?? 0));
}

export function without(cards: readonly string[], gone: readonly string[]): string[] {
  return cards.filter((card) => !gone.includes(card));
}

/** Whether they are different cards, and all in the zone. */
export function areAmong(cards: readonly string[], zone: readonly string[]): boolean {
  return cards.every((card, at) => zone.includes(card) && cards.indexOf(card) === at);
}

/** A different card for each of these faces. */
export function copiesOf(faces: readonly string[]): string[] {
  return faces.map((face, at) => {
    const copies = faces.slice(0, at + 1).filter((one) => one === face).length;
    return required(idsOf(face, copies).at(-1), 'copy');
  });
}
