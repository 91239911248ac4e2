import type { Avatar } from '#client/app/game-client.ts';
import type { Names } from '#client/wording/zombie-plague/names.ts';
import { words } from '#client/wording/zombie-plague.ts';
import type { Board } from '#shared/zombie-plague/board.ts';
import type { Fact } from '#shared/zombie-plague/facts.ts';
import type { Faces } from '#shared/zombie-plague/views.ts';
import { humanLooks, zombieLook } from './looks.ts';

export interface Cast extends Names {
  look(figure: string): Avatar;
}

interface Known {
  board: Board;
  seats: readonly { name: string; avatar: number }[];
  /** They say who a zombie was, even once it has left the board. */
  facts: readonly Fact[];
  faces: Faces;
}

/** Who is who, to one viewer. */
export function castOf({ board, seats, facts, faces }: Known): Cast {
  const humans = humanLooks(board, seats);
  const killings = facts.filter((fact) => fact.type === 'killed');
  const cards = [...Object.values(board.humans), ...Object.values(board.zombies)].flatMap(
    (figure) => figure.cards,
  );
  const look = (id: string): Avatar => {
    const was = board.zombies[id]?.was ?? killings.find(({ figure }) => figure === id)?.was;
    return humans[id] ?? zombieLook(id, humans[was ?? '']);
  };
  return {
    look,
    figure: (id) => look(id).name,
    seat: (seat) => seats[seat]?.name ?? words.figures.unnamedSeat,
    face: (card) => faces[card] ?? cards.find(({ id }) => id === card)?.face,
  };
}
