import type { Fact, Named } from '#shared/games/virus/facts.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import type { Urge } from '#shared/games/virus/vocabulary.ts';

/** One thing that happened between two clocks. */
export type RecapItem =
  | { kind: 'march'; creatures: Named[]; sense: Urge; rooms: number; to: Cell }
  | { kind: 'arrivals'; creatures: Named[] }
  | { kind: 'fact'; fact: Fact };

/** They are told as the log tells them. */
const RETOLD: readonly Fact['type'][] = [
  'wounded',
  'shielded',
  'drained',
  'heroOut',
  'blast',
  'creatureKilled',
  'groupSlowed',
  'groupPushed',
  'groupStopped',
  'groupLayDown',
  'groupLeft',
  'tokenBroken',
  'trapLaid',
  'scenarioRoomLaid',
  'roomSlid',
];

/** What has happened since the last fact of a type, with each group's steps and all arrivals as one. */
export function recapSince(log: readonly Fact[], start: Fact['type']): RecapItem[] {
  const facts = log.slice(log.findLastIndex(({ type }) => type === start) + 1);
  const items: RecapItem[] = [];
  for (const fact of facts) {
    if (RETOLD.includes(fact.type)) items.push({ kind: 'fact', fact });
    if (fact.type !== 'groupMoved') continue;
    const { creatures, sense, from, to } = fact;
    const march = items.findLast((item) => item.kind === 'march');
    const goesOn = march?.to === from && creatures.some(({ id }) => id === march.creatures[0]?.id);
    if (goesOn) Object.assign(march, { creatures, sense, to, rooms: march.rooms + 1 });
    else items.push({ kind: 'march', creatures, sense, to, rooms: 1 });
  }
  const creatures = facts.flatMap((fact) => (fact.type === 'creaturePlaced' ? fact.creature : []));
  return creatures.length > 0 ? [...items, { kind: 'arrivals', creatures }] : items;
}

export const HURTS: readonly Fact['type'][] = ['wounded', 'heroOut', 'drained'];

/** A phone shows only the first few, so harm leads, and groups that did nothing come last. */
export function byUrgency(items: readonly RecapItem[]): RecapItem[] {
  const rank = (item: RecapItem): number => {
    if (item.kind !== 'fact') return item.kind === 'march' ? 1 : 2;
    return HURTS.includes(item.fact.type) ? 0 : item.fact.type.startsWith('group') ? 4 : 3;
  };
  return [...items].sort((one, other) => rank(one) - rank(other));
}
