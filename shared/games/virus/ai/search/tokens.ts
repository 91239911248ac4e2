import type { Action } from '../../commands.ts';
import { SIDES } from '../../map/grid.ts';
import { faceLike, QUARTERS } from '../map-graph.ts';
import { edit, type Offer, type SearchNode } from './search-node.ts';
import { afterAction, editEdge } from './steps.ts';

export function offerEdgeWork(before: SearchNode, offer: Offer): void {
  const { at } = before;
  const { openings, breaches, doors, shut } = at.face;
  for (const quarter of QUARTERS) {
    const [side, bit, next] = [SIDES[quarter], 1 << quarter, at.around[quarter]];
    const work = (
      action: Action,
      sets: Parameters<typeof editEdge>[3],
      spent?: 'doors' | 'breaches',
    ): void => {
      const node = afterAction(before, action, 1);
      editEdge(node, at, quarter, sets);
      if (spent) node[spent] -= 1;
      offer(node);
    };
    if (shut & bit & ~doors) work({ type: 'removeBarrier', side }, ['shut']);
    if (before.fight || next.index < 0 || (breaches | (shut & ~doors)) & bit) continue;
    if (doors & bit) work({ type: 'workDoor', side, closed: !(shut & bit) }, ['shut']);
    else if (!(openings & bit)) {
      if (before.breaches > 0 && before.cubes > 1)
        work({ type: 'breach', side }, ['breaches'], 'breaches');
    } else if (next.face.built && next.company === 0) {
      if (before.doors > 0)
        work({ type: 'placeDoor', side, closed: true }, ['doors', 'shut'], 'doors');
      if (before.bars > 0) {
        const node = afterAction(before, { type: 'placeBarrier', side, bars: before.bars }, 1);
        editEdge(node, at, quarter, ['shut'], before.bars);
        node.bars = 0;
        offer(node);
      }
    }
  }
}

export function offerExplosives(before: SearchNode, offer: Offer): void {
  const { at } = before;
  const isSafe = !before.fight && at.face.explosives === 0 && at.company === 0;
  if (!isSafe || before.explosives === 0 || before.cubes < 2) return;
  const count = Math.min(3, before.explosives);
  const node = afterAction(before, { type: 'plantExplosives', count }, 1);
  node.explosives -= count;
  edit(node, at, faceLike(at.face, { explosives: count }));
  offer(node);
}
