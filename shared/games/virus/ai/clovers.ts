import { range } from '#shared/lists.ts';
import type { Board, Hero } from '../board.ts';
import { attackBy } from '../combat/combat.ts';
import { forecast } from '../creatures/forecast.ts';
import type { Cell } from '../map/grid.ts';
import { roomAt } from '../map/map.ts';
import { groupIn, healthOf, heroesIn } from '../map/occupants.ts';
import type { Prompt } from '../prompts.ts';
import { costOfWounds, WORTH } from './weights.ts';

/** What the group in a room will cost the team if it walks into a hero's room, in points. */
function harmOfMove(board: Board, cell: Cell): number {
  const last = forecast(board, cell).at(-1);
  const [caught, ...others] = last && !last.blocked ? heroesIn(board, last.to) : [];
  if (!caught) return 0;
  const damage = attackBy(board, groupIn(board, cell)).damage / (1 + others.length);
  // A hero who is in a fight already has the flight to pay in any case.
  const flight = groupIn(board, caught.cell).length > 0 ? 0 : 1;
  return (
    flight * WORTH.caught + costOfWounds(healthOf(caught), flight * 0.7 + damage * WORTH.undodged)
  );
}

/** V-28: the group that the hero's clovers would keep from reaching someone, if that is worth them. */
export function bestClover(board: Board, hero: Hero, { options }: Prompt<'clover'>): number {
  const gains = options.map(({ cell }) => {
    const harm = cell ? harmOfMove(board, cell) : 0;
    if (!cell || harm === 0) return 0;
    const room = roomAt(board, cell);
    const slowedBy = (clovers: number): Board => ({
      ...board,
      rooms: { ...board.rooms, [cell]: { ...room, slowed: room.slowed + clovers } },
    });
    return Math.max(
      ...range(hero.stock.clover).map(
        (more) => harm - harmOfMove(slowedBy(more + 1), cell) - (more + 1) * WORTH.clover,
      ),
    );
  });
  return gains.indexOf(Math.max(...gains));
}
