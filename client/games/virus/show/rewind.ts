import type { Board, Creature } from '#shared/virus/board.ts';
import type { Fact, Named } from '#shared/virus/facts.ts';

/** The creatures as they stood before these facts, which are the latest, had happened. */
export function creaturesBefore(board: Board, facts: readonly Fact[]): Board['creatures'] {
  if (facts.length === 0) return board.creatures;
  const creatures = { ...board.creatures };
  const putBack = (group: readonly Named[], was: Pick<Creature, 'cell' | 'lying'>): void => {
    for (const named of group) creatures[named.id] = { ...creatures[named.id], ...named, ...was };
  };
  for (const fact of facts.toReversed()) {
    if (fact.type === 'creaturePlaced') delete creatures[fact.creature.id];
    else if (fact.type === 'creatureKilled')
      putBack([fact.creature], { cell: fact.cell, lying: false });
    else if (fact.type === 'groupMoved' || fact.type === 'groupPushed')
      putBack(fact.creatures, { cell: fact.from, lying: false });
    else if (fact.type === 'groupLayDown' || fact.type === 'groupLeft')
      putBack(fact.creatures, { cell: fact.cell, lying: fact.type === 'groupLeft' });
  }
  return creatures;
}
