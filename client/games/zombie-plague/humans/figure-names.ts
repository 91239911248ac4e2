import type { Avatar } from '#client/shell/game-client.ts';
import type { Board } from '#shared/games/zombie-plague/board.ts';
import type { Fact } from '#shared/games/zombie-plague/facts.ts';
import type { Faces } from '#shared/games/zombie-plague/views.ts';
import { humanLooks, zombieLook } from '../art/looks.ts';
import type { Names } from '../nouns.ts';
import { figureWords } from '../nouns.ts';

export interface FigureNames extends Names {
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
export function figureNamesOf({ board, seats, facts, faces }: Known): FigureNames {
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
    seat: (seat) => seats[seat]?.name ?? figureWords.unnamedSeat,
    face: (card) => faces[card] ?? cards.find(({ id }) => id === card)?.face,
  };
}
