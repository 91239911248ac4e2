import type { Card, Figure, Human } from '#shared/games/zombie-plague/board.ts';
import type { CardName, ItemName } from '#shared/games/zombie-plague/content/cards.ts';
import { required } from '#shared/lists.ts';
import type { Play } from '../engine/play.ts';

export function faceOf({ vault }: Play, { id }: Card): CardName {
  return required(vault.faces[id], `face of ${id}`);
}

/** ZP-5 */
export function reveal(play: Play, card: Card): CardName {
  card.face = faceOf(play, card);
  card.secret = false;
  return card.face;
}

export function held(play: Play, { cards }: Figure, face: CardName): Card | undefined {
  return cards.find((card) => faceOf(play, card) === face);
}

/** Shows an item that has just helped by being held, and says whether there is one. */
export function benefit(play: Play, human: Human, face: ItemName): boolean {
  const card = held(play, human, face);
  if (!card) return false;
  reveal(play, card);
  play.tell({ type: 'used', human: human.id, face });
  return true;
}

export function putAway(play: Play, holder: Figure, card: Card): void {
  play.board.discards.push(faceOf(play, card));
  holder.cards = holder.cards.filter(({ id }) => id !== card.id);
}

/** ZP-23 */
export function discard(play: Play, human: Human, card: Card): void {
  play.tell({ type: 'discarded', human: human.id, face: faceOf(play, card) });
  putAway(play, human, card);
}

/** Uses up an item, and says whether there was one. */
export function spend(
  play: Play,
  human: Human,
  face: ItemName,
  card = held(play, human, face),
): boolean {
  if (!card) return false;
  play.tell({ type: 'used', human: human.id, face });
  putAway(play, human, card);
  return true;
}

export function give(play: Play, human: Human, face: CardName): string {
  const { board, vault } = play;
  const card: Card = { id: `c${Object.keys(vault.faces).length + 1}`, secret: true, empty: false };
  vault.faces[card.id] = face;
  // With nobody on the zombie side there is nobody to hide it from.
  if (board.zombieSide.length === 0) reveal(play, card);
  human.cards.push(card);
  return card.id;
}
