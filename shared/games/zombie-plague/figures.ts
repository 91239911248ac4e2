import { distinct } from '#shared/lists.ts';
import type { Board, Card, Figure, Human, Zombie } from './board.ts';
import { type CardName, isWeapon } from './content/cards.ts';
import { CAR } from './content/map.ts';
import type { Square } from './map/grid.ts';
import { isGround } from './map/house.ts';
import { ZOMBIES_PER_HUMAN } from './numbers.ts';

export function isHuman(figure: Figure): figure is Human {
  return 'wounds' in figure;
}

/** An id may come from a player, and must not find what every object inherits. */
export function figureNamed<One>(figures: Record<string, One>, id = ''): One | undefined {
  return Object.hasOwn(figures, id) ? figures[id] : undefined;
}

/** In acting order. */
export function livingHumans({ roster, humans }: Board): Human[] {
  return roster.flatMap(({ id }) => humans[id] ?? []);
}

export function actingHuman(board: Board): Human | undefined {
  return board.phase === 'humans' ? figureNamed(board.humans, board.acting) : undefined;
}

export function riders(board: Board): Human[] {
  return livingHumans(board).filter(({ square }) => square === CAR);
}

/** Riders are out of everything's reach, and are not found. */
export function humanAt({ humans }: Board, square: Square | undefined): Human | undefined {
  if (square === CAR) return undefined;
  for (const id in humans) if (humans[id]?.square === square) return humans[id];
  return undefined;
}

export function zombieAt({ zombies }: Board, square: Square | undefined): Zombie | undefined {
  for (const id in zombies) if (zombies[id]?.square === square) return zombies[id];
  return undefined;
}

export function figureAt(board: Board, square: Square | undefined): Figure | undefined {
  return humanAt(board, square) ?? zombieAt(board, square);
}

export function isFree(board: Board, square: Square): boolean {
  return isGround(board, square) && !figureAt(board, square);
}

export function cardOf({ cards }: Figure, face: CardName): Card | undefined {
  return cards.find((card) => card.face === face);
}

export function weaponsOf({ cards }: Pick<Figure, 'cards'>): Card[] {
  return cards.filter(({ face }) => isWeapon(face));
}

/** ZP-44. Keys that were found and lost again still open the car. */
export function areKeysFound({ humans, zombies, discards }: Board): boolean {
  const figures = [...Object.values(humans), ...Object.values(zombies)];
  return discards.includes('carKeys') || figures.some((one) => cardOf(one, 'carKeys'));
}

/** ZP-36 and ZP-37. */
export function zombieCap({ humans, zombies }: Board): { cap: number; counted: number } {
  return {
    cap: ZOMBIES_PER_HUMAN * Object.keys(humans).length,
    counted: Object.values(zombies).filter(({ was }) => was === undefined).length,
  };
}

/** The seats that have a human who is alive, or has yet to be placed. */
export function survivingSeats({ roster }: Board): number[] {
  const standing = roster.filter(({ fate }) => fate === 'alive' || fate === 'arriving');
  return distinct(standing.map(({ seat }) => seat));
}

export function awaitedSeats(board: Board): number[] {
  if (board.prompt) return [board.prompt.seat];
  if (board.phase !== 'ordering') return board.mover === undefined ? [] : [board.mover];
  return survivingSeats(board).filter((seat) => !board.agreed.includes(seat));
}

/** As against a seat that moves the horde besides its own humans (ZP-53). */
export function isZombiePlayer({ hordeSeat, roster }: Board, seat: number): boolean {
  return seat === hordeSeat && roster.every((member) => member.seat !== seat);
}
