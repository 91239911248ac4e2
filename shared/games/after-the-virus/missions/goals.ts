import { sum } from '#shared/lists.ts';
import type { Board, Player } from '../board.ts';
import { preparedCards } from '../cards/play-area.ts';
import { CEILINGS, type Measure, MISSIONS, type MissionId } from '../content/missions.ts';

export interface Target {
  measure: Measure;
  wanted: number;
}

export interface GoalPart extends Target {
  has: number;
  isMet: boolean;
}

export function targetsOf(mission: MissionId, players: number): Target[] {
  return Object.entries(MISSIONS[mission].goal)
    .map(([measure, wanted]) => ({
      measure: measure as Measure,
      wanted: typeof wanted === 'number' ? wanted : (wanted[players - 1] ?? 0),
    }))
    .filter(({ measure, wanted }) => wanted > 0 || CEILINGS.includes(measure));
}

function measured(board: Board, player: Player, measure: Measure): number {
  switch (measure) {
    case 'saved':
    case 'kills':
    case 'retrieved':
    case 'delivered':
    case 'wave':
      return player[measure];
    case 'wounds':
    case 'areaDeck':
      return player[measure].length;
    case 'turn':
      return board.turn;
    case 'ammo':
      return sum(player.inPlay, ({ ammo }) => ammo.length);
    default:
      return preparedCards(player, measure).length;
  }
}

export function goalOf(board: Board, player: Player): GoalPart[] {
  return targetsOf(board.mission, board.players.length).map(({ measure, wanted }) => {
    const has = measured(board, player, measure);
    return {
      measure,
      wanted,
      has,
      isMet: CEILINGS.includes(measure) ? has <= wanted : has >= wanted,
    };
  });
}

export function meetsGoal(board: Board, player: Player): boolean {
  return goalOf(board, player).every(({ isMet }) => isMet);
}

/** A mission that counts deliveries has the action that makes them. */
export function hasDeliveries({ mission }: Board): boolean {
  return 'delivered' in MISSIONS[mission].goal;
}
