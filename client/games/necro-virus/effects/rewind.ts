import type { Board, Survivor } from '#shared/games/necro-virus/board.ts';
import type { Fact } from '#shared/games/necro-virus/facts.ts';
import type { Figure } from '#shared/games/necro-virus/figures.ts';

function changed(board: Board, id: string, change: Partial<Omit<Survivor, 'id'>>): Board {
  const edit = <One extends Figure>(figure: One): One =>
    figure.id === id ? { ...figure, ...change } : figure;
  return { ...board, survivors: board.survivors.map(edit), zombies: board.zombies.map(edit) };
}

/** The figures as they were before a fact, as near as the map needs. */
export function boardBefore(
  board: Board,
  fact: Fact,
  lastSeen: ReadonlyMap<string, Survivor>,
): Board {
  const { survivors, zombies, vehicles } = board;
  switch (fact.type) {
    case 'moved':
      return changed(board, fact.figure, { tile: fact.from });
    case 'drove': {
      const back = <One extends { tile: number }>(one: One): One =>
        one.tile === fact.to ? { ...one, tile: fact.from } : one;
      return { ...board, vehicles: vehicles.map(back), survivors: survivors.map(back) };
    }
    case 'spawned':
      return { ...board, zombies: zombies.filter(({ id }) => id !== fact.zombie) };
    case 'joined':
      return { ...board, survivors: survivors.filter(({ id }) => id !== fact.survivor) };
    case 'killed':
      return {
        ...board,
        zombies: [...zombies, { id: fact.zombie, tile: fact.tile, prone: false }],
      };
    case 'lost': {
      const seen = lastSeen.get(fact.survivor);
      return seen ? { ...board, survivors: [...survivors, { ...seen, tile: fact.tile }] } : board;
    }
    case 'sensed':
      return changed(board, fact.survivor, { detected: fact.was });
    case 'bit':
      return fact.result === 'prone' || fact.result === 'bitten'
        ? changed(board, fact.survivor, { [fact.result]: false })
        : board;
    default:
      return board;
  }
}
