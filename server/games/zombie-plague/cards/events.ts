import type { Board, Human } from '#shared/games/zombie-plague/board.ts';
import { type EventName, PRINTED } from '#shared/games/zombie-plague/content/cards.ts';
import { zombieCap } from '#shared/games/zombie-plague/figures.ts';
import { linksNearer } from '#shared/games/zombie-plague/horde/pursuit.ts';
import type { Square } from '#shared/games/zombie-plague/map/grid.ts';
import {
  isBarricaded,
  type Opening,
  OUTER_OPENINGS,
  openingsOf,
  roomAt,
  SQUARES,
} from '#shared/games/zombie-plague/map/house.ts';
import { isFreeToSpawn } from '#shared/games/zombie-plague/map/placing.ts';
import { walkBetween } from '#shared/games/zombie-plague/map/walks.ts';
import { lowest } from '#shared/lists.ts';
import { boardSnapshot, type Play, zombieNamed } from '../engine/play.ts';
import { addZombie, heal, killZombie, riskTurning, wound } from '../humans/fates.ts';
import { barricade, unbarricade } from '../map/barricades.ts';

type Effect = (play: Play, searcher: Human, searched: Square) => void;

function nearestOpening(board: Board, to: Square, openings: Opening[]): Opening | undefined {
  return lowest(openings, ({ squares }) =>
    Math.min(...squares.map((square) => walkBetween(board, square, to))),
  );
}

/** In the epilogue the zombies are frozen, and no way opens or shuts (ZP-50). */
function duringSiege(effect: Effect): Effect {
  return (play, ...rest) => (play.board.epilogue ? undefined : effect(play, ...rest));
}

function omen(name: EventName): Effect {
  return duringSiege(({ board }) => board.omens.push(name));
}

export const EVENTS: Record<EventName, Effect> = {
  /** ZP-46 */
  theCellar: duringSiege((play, _searcher, square) => {
    play.board.cellarDoor = square;
    play.tell({ type: 'cellarOpened', square });
  }),
  secondWind(_play, searcher) {
    searcher.points += PRINTED.secondWindPoints;
  },
  breather: heal,
  quietStreet: omen('quietStreet'),
  spareBoards: duringSiege((play, { square }) => {
    const board = boardSnapshot(play);
    const open = OUTER_OPENINGS.filter((opening) => !isBarricaded(board, opening));
    const nearest = nearestOpening(board, square, open);
    if (nearest) barricade(play, nearest.id);
  }),
  neighbourWithRifle: duringSiege((play, searcher) => {
    const board = boardSnapshot(play);
    const outdoors = Object.values(board.zombies).filter(({ square }) => !roomAt(square));
    const nearest = lowest(outdoors, ({ square }) => walkBetween(board, square, searcher.square));
    if (nearest) killZombie(play, zombieNamed(play, nearest.id));
  }),

  carAlarm: omen('carAlarm'),
  frenzy: omen('frenzy'),
  rottenBoards: duringSiege((play, { square }) => {
    const board = boardSnapshot(play);
    const shut = openingsOf(board).filter((opening) => isBarricaded(board, opening));
    const nearest = nearestOpening(board, square, shut);
    if (nearest) unbarricade(play, nearest.id);
  }),
  panic(_play, searcher) {
    searcher.points = 0;
  },
  brokenGlass: (play, searcher) => wound(play, searcher, 'brokenGlass'),
  lurker: duringSiege((play, searcher) => {
    const board = boardSnapshot(play);
    const { cap, counted } = zombieCap(board);
    const places = SQUARES.filter((one) => isFreeToSpawn(board, one));
    const square = lowest(places, (one) => walkBetween(board, one, searcher.square));
    if (!square || counted >= cap) return;
    const facing = linksNearer(board, square, searcher.square)[0]?.direction ?? searcher.facing;
    play.tell({ type: 'placed', figure: addZombie(play, { square, facing }).id, square, facing });
  }),
  taintedWater: (play, searcher) => riskTurning(play, searcher, 'taintedWater'),
};
