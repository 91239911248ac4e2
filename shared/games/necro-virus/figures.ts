import { required } from '#shared/lists.ts';
import type { Board, Player, Survivor, Vehicle, Zombie } from './board.ts';
import { TEAMS } from './options.ts';

export type Figure = Survivor | Zombie;

export const isSurvivor = (figure: Figure): figure is Survivor => 'seat' in figure;

export function survivorNamed({ survivors }: Board, id: string | undefined): Survivor | undefined {
  return survivors.find((one) => one.id === id);
}

export function figureNamed(board: Board, id: string | undefined): Figure | undefined {
  return survivorNamed(board, id) ?? board.zombies.find((one) => one.id === id);
}

export function survivorsOf({ survivors }: Board, seat: number): Survivor[] {
  return survivors.filter((one) => one.seat === seat);
}

export function survivorsAt({ survivors }: Board, tile: number): Survivor[] {
  return survivors.filter((one) => one.tile === tile);
}

export function zombiesAt({ zombies }: Board, tile: number): Zombie[] {
  return zombies.filter((one) => one.tile === tile);
}

export function figuresAt(board: Board, tile: number): Figure[] {
  return [...survivorsAt(board, tile), ...zombiesAt(board, tile)];
}

export function vehicleAt({ vehicles }: Board, tile: number): Vehicle | undefined {
  return vehicles.find((one) => one.tile === tile);
}

export function playerAt({ players }: Board, seat: number): Player {
  return required(players[seat], 'player');
}

/** Seats with the same number play together (NV-63). */
export function sideOf({ mode }: Board, seat: number): number {
  return mode === 'cooperative' ? 0 : mode === 'teams' ? seat % TEAMS : seat;
}

export function areRivals(board: Board, one: number, other: number): boolean {
  return sideOf(board, one) !== sideOf(board, other);
}

export function clockwiseFrom({ players }: Board, first: number): number[] {
  return players.map((_, step) => (first + step) % players.length);
}

/** NV-53 */
export const preyOf = ({ players }: Board, seat: number): number =>
  (seat + players.length - 1) % players.length;
export const controllerOf = ({ players }: Board, seat: number): number =>
  (seat + 1) % players.length;

export function awaitedSeat({ ending, prompt, mover }: Board): number | undefined {
  return ending ? undefined : (prompt?.seat ?? mover);
}
