import type { RoomCard } from '../../board.ts';
import { roomBonus } from '../../creatures/pace.ts';
import { orientationsOf } from '../../map/fit.ts';
import { CORNERS } from '../../map/grid.ts';
import { stationIn } from '../../map/room-legality.ts';
import { colouredRoom } from '../../map/rooms.ts';
import { BLANK, type Face, faceLike, quarterOn } from '../map-graph.ts';
import type { PositionWorth } from '../position-worth.ts';

/** One card of the hand, turned one way. */
export interface Turning {
  card: RoomCard;
  bit: number;
  /** The bit of an earlier card that is the same, and so is played first. */
  twin: number;
  turns: number;
  face: Face;
}

export function turningsOf({ hand, explorePoints }: PositionWorth): Turning[] {
  const kinds = hand.map(({ shape, colour, lab, symbol }) => `${shape}${colour}${lab}${symbol}`);
  return hand.flatMap((card, at) => {
    const twin = at === 0 ? -1 : kinds.lastIndexOf(kinds[at] ?? '', at - 1);
    const room = colouredRoom(card, 0);
    const plain = faceLike(BLANK, {
      built: true,
      colour: card.colour,
      station: stationIn(room),
      bonus: roomBonus(room),
      points: explorePoints,
    });
    return orientationsOf(card).map(({ turns, openings, lab }) => ({
      card,
      bit: 1 << at,
      twin: twin < 0 ? 0 : 1 << twin,
      turns,
      face: faceLike(plain, { openings, lab: lab && quarterOn(CORNERS.indexOf(lab), 0) }),
    }));
  });
}
