import type { Board, Figure } from '#shared/games/zombie-plague/board.ts';
import type { Fact } from '#shared/games/zombie-plague/facts.ts';
import { isHuman } from '#shared/games/zombie-plague/figures.ts';

/** Every figure as it was last seen on the board. */
type Memory = ReadonlyMap<string, Figure>;

function put(board: Board, figure: Figure | undefined, changes: Partial<Figure>): void {
  if (figure && isHuman(figure)) board.humans[figure.id] = { ...figure, ...changes };
  else if (figure) board.zombies[figure.id] = { ...figure, ...changes };
}

function takeBack(board: Board, fact: Fact, memory: Memory): void {
  const { humans, zombies } = board;
  const change = (id: string, changes: Partial<Figure>): void =>
    put(board, humans[id] ?? zombies[id] ?? memory.get(id), changes);
  switch (fact.type) {
    case 'moved':
      change(fact.figure, { ...fact.path[0] });
      break;
    case 'shoved':
      change(fact.figure, { square: fact.from });
      break;
    case 'killed':
      change(fact.figure, { square: fact.square });
      break;
    case 'wounded':
      change(fact.human, { wounds: fact.wounds - 1 });
      break;
    case 'turnBegan':
      board.acting = undefined;
      change(fact.human, { points: 0 });
      break;
    case 'turned':
      delete zombies[fact.zombie];
      change(fact.human, fact.cause === 'car' ? {} : { square: fact.square });
      break;
    case 'placed':
      delete humans[fact.figure];
      delete zombies[fact.figure];
      break;
    case 'barricaded':
      board.barricades = board.barricades.filter((id) => id !== fact.opening);
      break;
    case 'unbarricaded':
      board.barricades = [...board.barricades, fact.opening];
      break;
    case 'searched':
      board.searched = board.searched.filter((square) => square !== fact.square);
      break;
    case 'flareLit':
      delete board.flares[fact.square];
      break;
    case 'cellarOpened':
      board.cellarDoor = undefined;
      break;
    case 'roundBegan':
      if (fact.round > 1 && !board.epilogue) board.phase = 'zombies';
      break;
  }
}

/** As much of the board as the map draws, as it was before these facts. */
export function boardBefore(board: Board, facts: readonly Fact[], memory: Memory): Board {
  if (facts.length === 0) return board;
  const { humans, zombies, flares } = board;
  const before = {
    ...board,
    humans: { ...humans },
    zombies: { ...zombies },
    flares: { ...flares },
  };
  for (const fact of [...facts].reverse()) takeBack(before, fact, memory);
  return before;
}
