import { FEWEST_HEROES_FOR_A_SPY, type VirusOptions } from '../options.ts';
import { unless, type Verdict } from './refusals.ts';

/** Why a game with these options cannot start with so many seats taken. */
export function judgeStart({ spy }: VirusOptions, seats: number): Verdict {
  return unless(!spy || seats >= FEWEST_HEROES_FOR_A_SPY, 'spyNeedsCompany');
}
