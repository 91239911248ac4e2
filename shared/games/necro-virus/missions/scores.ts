import { count, sum } from '#shared/lists.ts';
import type { Board } from '../board.ts';
import type { MissionId } from '../content/missions.ts';
import { areRivals, playerAt, survivorsOf } from '../figures.ts';
import { MOST_SURVIVORS, REENTRY_PENALTY, RESOURCES } from '../vocabulary.ts';
import { sheltered } from './goals.ts';

export interface ScorePart {
  name: 'resources' | 'kills' | 'inside' | 'fullTeam' | 'alive' | 'cargo' | 'turf' | 'reentries';
  count: number;
  each: number;
}

/** As it would be if the mission ended now (NV-60). */
export function scoreParts(board: Board, seat: number): ScorePart[] {
  const { depot, kills, cargo, turf, reentries } = playerAt(board, seat);
  const inside = count(sheltered(board), (one) => one.seat === seat);
  const part = (name: ScorePart['name'], many: number, each: number): ScorePart => ({
    name,
    count: many,
    each,
  });
  const haul = [
    part(
      'resources',
      sum(RESOURCES, (resource) => depot[resource]),
      1,
    ),
    part('kills', kills, 2),
  ];
  const parts: Partial<Record<MissionId, ScorePart[]>> = {
    beginning: [
      ...haul,
      part('inside', inside, 5),
      part('fullTeam', Number(inside === MOST_SURVIVORS), 10),
    ],
    airdrop: [...haul, part('alive', survivorsOf(board, seat).length, 5), part('cargo', cargo, 5)],
    turf: [part('turf', turf, 1)],
  };
  return [
    ...(parts[board.mission] ?? []),
    ...(reentries > 0 ? [part('reentries', reentries, -REENTRY_PENALTY)] : []),
  ];
}

export function scoreOf(board: Board, seat: number): number {
  return sum(scoreParts(board, seat), (part) => part.count * part.each);
}

/** Team-mates' scores are added (NV-63). */
export function sideScore(board: Board, seat: number): number {
  return sum([...board.players.keys()], (other) =>
    areRivals(board, seat, other) ? 0 : scoreOf(board, other),
  );
}

/** A player who has resigned ranks last (NV-67). */
export function standingOf(board: Board, seat: number): number {
  return playerAt(board, seat).resigned ? Number.MIN_SAFE_INTEGER : sideScore(board, seat);
}
