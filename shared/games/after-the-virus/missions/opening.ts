import type { Board } from '../board.ts';
import { MISSIONS } from '../content/missions.ts';

type Terms = Pick<Board, 'mission' | 'difficulty'>;

/** AV-7 and AV-12 */
export function startingWave({ mission, difficulty }: Terms): number {
  return Math.max(0, MISSIONS[mission].wave - Number(difficulty === 'easier'));
}

/** In each starting draw deck (AV-10, AV-12). */
export function startingZombieCards({ mission, difficulty }: Terms, players: number): number {
  return players + Number(difficulty === 'harder') + (MISSIONS[mission].extraZombieCards ?? 0);
}
