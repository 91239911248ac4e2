// What each option needs of the others, and of the seats.
import { unless, type Verdict } from '../legality/refusals.ts';
import type { VirusOptions } from '../options.ts';
import { variantsOf } from './catalogue.ts';

/** Why these options cannot be played together. */
export function clashOf(options: VirusOptions): Verdict {
  return (
    unless(!options.training || variantsOf(options).length === 1, 'trainingAlone') ??
    unless(!options.noRealTime || !options.strictSilence, 'silenceNeedsClock') ??
    unless(!options.noRealTime || options.clockFactor === 1, 'factorNeedsClock')
  );
}

/** Why a game with these options cannot start with so many seats taken. */
export function judgeStart({ spy, captive, bossPlayers }: VirusOptions, seats: number): Verdict {
  const heroes = seats - bossPlayers;
  return (
    unless(heroes >= 1, 'bossNeedsHeroes') ??
    unless(!spy || heroes >= 2, 'spyNeedsCompany') ??
    unless(!captive || heroes >= 2, 'captiveNeedsCompany')
  );
}
