import type { Board, Zombie } from '#shared/games/zombie-plague/board.ts';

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
