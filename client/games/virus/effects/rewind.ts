import type { Board, Creature } from '#shared/games/virus/board.ts';
import type { Fact, FactOf, Named } from '#shared/games/virus/facts.ts';

type Creatures = Board['creatures'];

function undoOnCreatures(creatures: Creatures, fact: Fact): void {
  const putBack = (
    group: readonly Named[],
    was: Pick<Creature, 'cell' | 'lying'> & Partial<Creature>,
  ): void => {
    for (const named of group) creatures[named.id] = { ...creatures[named.id], ...named, ...was };
  };
  switch (fact.type) {
    case 'creaturePlaced':
      delete creatures[fact.creature.id];
      break;
    case 'creatureKilled':
      putBack([fact.creature], { cell: fact.cell, lying: false });
      break;
    case 'groupMoved':
    case 'groupPushed':
      putBack(fact.creatures, { cell: fact.from, lying: false });
      break;
    case 'groupLayDown':
    case 'groupLeft':
      putBack(fact.creatures, { cell: fact.cell, lying: fact.type === 'groupLeft' });
      break;
    case 'mutated':
      putBack([fact.was], { cell: fact.cell, lying: false });
      break;
    case 'crowned':
      creatures[fact.creature.id] = {
        ...fact.creature,
        cell: fact.cell,
        lying: false,
        boss: false,
      };
      break;
    case 'uncrowned':
      putBack([fact.creature], { cell: fact.cell, lying: false, boss: true, owner: fact.seat });
      break;
    case 'bossHurt':
    case 'bossHealed': {
      const change = fact.type === 'bossHurt' ? fact.damage : -1;
      const hurt = (creatures[fact.creature.id]?.hurt ?? 0) - change;
      putBack([fact.creature], {
        cell: fact.cell,
        lying: false,
        hurt: hurt > 0 ? hurt : undefined,
      });
    }
  }
}

function beforeSlide(board: Board, { from, to }: FactOf<'roomSlid'>): Board {
  const { [to]: room, ...rooms } = board.rooms;
  const back = <Rider extends { cell?: string }>(rider: Rider): Rider =>
    rider.cell === to ? { ...rider, cell: from } : rider;
  const creatures = Object.entries(board.creatures).map(([id, one]) => [id, back(one)]);
  return {
    ...board,
    rooms: room ? { ...rooms, [from]: room } : rooms,
    heroes: board.heroes.map(back),
    creatures: Object.fromEntries(creatures),
    antidote: back(board.antidote),
    child: board.child && back(board.child),
  };
}

function undoOnMap(board: Board, fact: Fact): Board {
  if (fact.type === 'roomSlid') return beforeSlide(board, fact);
  if (fact.type === 'childMoved') return { ...board, child: { cell: fact.from } };
  if (fact.type !== 'roomDrawn') return board;
  const { [fact.cell]: _drawn, ...rooms } = board.rooms;
  return { ...board, rooms };
}

/** The creatures, the Child and the rooms as they stood before these facts, which are the latest. */
export function boardBefore(board: Board, facts: readonly Fact[]): Board {
  if (facts.length === 0) return board;
  let earlier = { ...board, creatures: { ...board.creatures } };
  for (const fact of facts.toReversed()) {
    undoOnCreatures(earlier.creatures, fact);
    earlier = undoOnMap(earlier, fact);
  }
  // Questions about groups are remembered only for creatures that cannot change.
  Object.freeze(earlier.creatures);
  return earlier;
}
