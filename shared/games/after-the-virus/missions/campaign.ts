import type { Board } from '../board.ts';
import type { Character } from '../content/characters.ts';
import { MISSION_IDS, type MissionId } from '../content/missions.ts';
import type { Difficulty } from '../options.ts';

/** As a player's record keeps it. */
export type Win = `${MissionId} ${Character} ${Difficulty}`;

export function winOf(
  { mission, difficulty, players, ending }: Board,
  seat: number,
): Win | undefined {
  const character = players[seat]?.character;
  return ending?.cause === 'goal' && character
    ? `${mission} ${character} ${difficulty}`
    : undefined;
}

export function winsIn(
  wins: readonly string[],
  mission: MissionId,
): { character: Character; difficulty: Difficulty }[] {
  return wins
    .map((win) => win.split(' ') as [MissionId, Character, Difficulty])
    .filter(([won]) => won === mission)
    .map(([, character, difficulty]) => ({ character, difficulty }));
}

export function firstUnwon(wins: readonly string[]): MissionId | undefined {
  return MISSION_IDS.find((mission) => winsIn(wins, mission).length === 0);
}

/** The next after a win, and the same after a loss or the last (AV-61). */
export function missionAfter({ mission, ending }: Board): MissionId {
  return (ending?.cause === 'goal' && MISSION_IDS[MISSION_IDS.indexOf(mission) + 1]) || mission;
}
