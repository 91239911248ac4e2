// What each option needs of the others, and of the seats.

import type { VirusOptions } from '../options.ts';
import { ensure, type MaybeRefusal } from '../refusals.ts';
import { variantsOf } from './catalogue.ts';

/** Why these options cannot be played together. */
export function clashOf(options: VirusOptions): MaybeRefusal {
  return (
    ensure(!options.training || variantsOf(options).length === 1, 'trainingAlone') ??
    ensure(!options.noRealTime || !options.strictSilence, 'silenceNeedsClock') ??
    ensure(!options.noRealTime || options.clockFactor === 1, 'factorNeedsClock')
  );
}

/** Why a game with these options cannot start with so many seats taken. */
export function whyCannotStart(
  { spy, captive, bossPlayers }: VirusOptions,
  seats: number,
): MaybeRefusal {
  const heroes = seats - bossPlayers;
  return (
    ensure(heroes >= 1, 'bossNeedsHeroes') ??
    ensure(!spy || heroes >= 2, 'spyNeedsCompany') ??
    ensure(!captive || heroes >= 2, 'captiveNeedsCompany')
  );
}
