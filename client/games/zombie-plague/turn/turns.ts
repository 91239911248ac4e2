import type { Board, Figure, Zombie } from '#shared/games/zombie-plague/board.ts';
import { actingHuman } from '#shared/games/zombie-plague/figures.ts';

export function isHordeTurn({ phase }: Board): boolean {
  return phase === 'zombies' || phase === 'spawning';
}

export function isHordeSpent({ phase, zombies }: Board): boolean {
  return phase === 'zombies' && Object.values(zombies).every(({ points }) => points === 0);
}

/** Its place in the roster is the one that is marked. */
export function actingMember(board: Board): string | undefined {
  return loneZombie(board)?.was ?? board.acting;
}

/** The zombie whose turn it is, if a seat runs it apart from the horde (ZP-41, ZP-52). */
export function loneZombie({ zombies, acting = '' }: Board): Zombie | undefined {
  return zombies[acting]?.seat === undefined ? undefined : zombies[acting];
}

/** Those that could still do something in this turn. */
export function figuresWithPoints(board: Board): Figure[] {
  const human = actingHuman(board);
  return (human ? [human] : Object.values(board.zombies)).filter(({ points }) => points > 0);
}
