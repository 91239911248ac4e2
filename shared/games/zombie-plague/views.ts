import type { Board, Figure } from './board.ts';
import type { CardName } from './content/cards.ts';

/** By their ids, the items and weapons that have been drawn. */
export type Faces = Record<string, CardName>;

export interface SeatView {
  seat: number;
  faces: Faces;
}

/** As much of a game's state as is ever shown: by the server as it is played, or from a replay. */
export interface Viewable {
  board: Board;
  vault: { faces: Faces };
}

/** All that leaves the vault for one seat (ZP-5). */
export function seatView({ board, vault }: Viewable, seat: number): SeatView {
  return { seat, faces: board.zombieSide.includes(seat) ? {} : vault.faces };
}

/** The board as someone who knows these faces sees it. Questions about cards are asked of this. */
export function withFaces(board: Board, faces: Faces): Board {
  const known = <Holder extends Figure>(figures: Record<string, Holder>) => {
    const seen = { ...figures };
    for (const holder of Object.values(figures)) {
      if (!holder.cards.some(({ secret }) => secret)) continue;
      const cards = holder.cards.map((card) => ({ ...card, face: card.face ?? faces[card.id] }));
      seen[holder.id] = { ...holder, cards };
    }
    return seen;
  };
  return { ...board, humans: known(board.humans), zombies: known(board.zombies) };
}
