import type { Random } from '#server/table/engine/random.ts';
import type { Board, Hero, RoomCard } from '#shared/games/virus/board.ts';
import { LAST_TURN } from '#shared/games/virus/limits.ts';
import { START } from '#shared/games/virus/map/grid.ts';
import { forHeroes, HIT_POINTS, type Level } from '#shared/games/virus/options.ts';
import { LEADERS, type Leader } from '#shared/games/virus/vocabulary.ts';
import { count } from '#shared/lists.ts';

const CUBES_OWNED = 16;
const STARTING_CUBES = 10;
const STARTING_BULLETS = 10;
const ALL_BULLETS = 64;

/** V-7 */
export function newHero(seat: number, level: Level, display: RoomCard[]): Hero {
  return {
    seat,
    status: 'inside',
    cell: START,
    hitPoints: HIT_POINTS[level],
    wounds: [],
    stock: {
      cube: STARTING_CUBES,
      bullet: STARTING_BULLETS,
      clover: 0,
      book: 0,
      heart: 0,
      shield: 0,
      adrenaline: 0,
      explosive: 0,
      breach: 0,
      door: 0,
      barrier: 0,
      bar: 0,
      smoke: 0,
      resolution: 0,
    },
    spentPile: CUBES_OWNED - STARTING_CUBES,
    display,
    flipped: [],
    netCards: [],
    justDrawn: [],
    lastTurn: LAST_TURN,
    orders: {
      spendShields: true,
      acceptCreatures: false,
      redrawDeepWounds: false,
      keepNewRooms: false,
      flip: 'leastUseful',
    },
    lateStart: 0,
    done: false,
    adrenalineUsed: 0,
    holdsExit: false,
    threwIn: [],
    dodged: [],
    covered: false,
    effects: {},
    skills: [],
  };
}

/** V-8 */
export function newPool(heroes: number, random: Random): Board['pool'] {
  const minions = forHeroes([3, 5, 7, 10], heroes);
  const allLeaders = [...LEADERS, ...LEADERS];
  const leaders =
    heroes === 1 ? random.shuffled(allLeaders).slice(0, 2) : heroes === 2 ? LEADERS : allLeaders;
  const of = (kind: Leader): number => count(leaders, (leader) => leader === kind);
  return {
    zombie: minions,
    dog: minions,
    tricker: minions,
    blooder: minions,
    desu: of('desu'),
    mutant: of('mutant'),
    verduko: of('verduko'),
    executioner: of('executioner'),
  };
}

/** V-9 */
export function newShop(heroes: number): Board['shop'] {
  return {
    bullet: ALL_BULLETS - STARTING_BULLETS * heroes,
    clover: 3 * heroes,
    adrenaline: 3 * heroes,
    heart: 4 * heroes,
    shield: 4 * heroes,
    explosive: 4 * heroes,
    book: 4 * heroes,
    breach: 2 * heroes,
    barrier: heroes,
    // Clue 9 needs one door more than there are heroes.
    door: heroes + 1,
    smoke: 0,
    resolution: 0,
  };
}
