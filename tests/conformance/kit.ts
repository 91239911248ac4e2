import type { Random } from '#server/table/engine/random.ts';
import type { GameTypes } from '#server/table/game.ts';
import type { Saves } from './saves.ts';

/** All that the conformance suite has to be told about one game. */
export interface Kit<Types extends GameTypes = GameTypes> {
  saves: Saves;
  /** Every choice that differs from the plain game. */
  choices: object[];
  /** Each option alone, and then mixes that have between them every pair that can be played. */
  mixes: { options: object; seats: number }[];
  /** Changes a draft of a new game so that random play reaches its rare rules. */
  enrich(draft: Types['state'], random: Random): void;
  /** Commands for a seat, of any type and legal or not. They are tried in order. */
  propose(state: Types['state'], seat: number, now: number, random: Random): Types['command'][];
  /** Whether the game is waiting for decisions, and not for actions. */
  isDeciding(state: Types['state']): boolean;
  /** Names for every type of command and kind of decision. Random play must reach them all. */
  goals: string[];
  /** The goals that an accepted command reaches. */
  goalsOf(before: Types['state'], seat: number, command: Types['command']): string[];
  /** A count of the game's things, which no input may change. The facts tell what has left it. */
  inventory(state: Types['state'], factsSoFar: Types['fact'][]): object;
  /**
   * Changes, in a draft of the state before an input, what is still a secret from the viewer after
   * it. A spectator has no seat.
   */
  scramble(
    draft: Types['state'],
    step: { before: Types['state']; after: Types['state']; facts: Types['fact'][] },
    viewer: number | undefined,
    random: Random,
  ): void;
}
