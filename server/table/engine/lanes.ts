import type { Lane } from '#server/background.ts';
import type { Presence } from '../seats/presence.ts';
import { isBotPlaying, type TableState } from '../state.ts';

/** None for a bot that plays beside people at their pace: it is under the same clock, and asks no more than they do. */
export function laneOfBots({ botPace }: TableState, presence: Presence): Lane | undefined {
  if (presence.spectators === 0 && presence.seats().length === 0) return 'bots';
  return botPace === 'human' ? undefined : 'watchedBots';
}

/** Where an input goes on that has outlasted a slice. A person who plays waits for it, whoever sent it. */
export function laneOfInputs(state: TableState, presence: Presence): Lane {
  return (state.seats.every(isBotPlaying) && laneOfBots(state, presence)) || 'longInputs';
}
