import { range } from '../lists.ts';
import type { TableView } from './state.ts';

export interface Sides {
  seatLimit: number;
  /** So many seats play against the rest. */
  opponents: number;
}

export function opposingAvatars({ seatLimit, opponents }: Sides): number[] {
  return range(opponents).map((place) => seatLimit - opponents + place);
}

export function isOpposing(sides: Sides, avatar: number): boolean {
  return opposingAvatars(sides).includes(avatar);
}

/** Each seat's figure if the game began now. The opposing ones that are left go to the last seated. */
export function startingAvatars(sides: Sides, seats: readonly { avatar: number }[]): number[] {
  const picked = seats.map(({ avatar }) => avatar);
  const left = opposingAvatars(sides).filter((avatar) => !picked.includes(avatar));
  return picked
    .reverse()
    .map((avatar) => (isOpposing(sides, avatar) ? avatar : (left.pop() ?? avatar)))
    .reverse();
}

/** The sides that a table would have if its game began now. */
export function startingSides({ seatLimit, opponentsAtStart }: TableView): Sides {
  return { seatLimit, opponents: opponentsAtStart };
}

/** In a game of teams, the figures belong to each team in turn. */
export function teamOf(avatar: number, teams: number): number {
  return avatar % teams;
}
