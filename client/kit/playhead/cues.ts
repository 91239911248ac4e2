import type { ReadonlySignal } from '@preact/signals';
import { distinct } from '#shared/lists.ts';
import type { Stop } from '../subscriptions.ts';
import { onChange, stopAll } from '../subscriptions.ts';
import type { Playhead } from './playhead.ts';
import type { Sound } from './sound.ts';
import { enableSound, play } from './sound.ts';

export interface Cue {
  sound: Sound;
  loudness?: number;
}

interface Cues<Fact> {
  cueOf(fact: Fact): Cue | undefined;
  refusal: Sound;
}

/** Gives each beat its sounds, each once and at its loudest, and each refusal its own. */
export function playCues<Fact>(
  playhead: Playhead<Fact>,
  refused: ReadonlySignal<object>,
  { cueOf, refusal }: Cues<Fact>,
): Stop {
  const onBeat = (beat: readonly Fact[]): void => {
    const cues = beat.flatMap((fact) => cueOf(fact) ?? []);
    cues.sort((one, other) => (other.loudness ?? 1) - (one.loudness ?? 1));
    for (const { sound, loudness } of distinct(cues, (cue) => cue.sound)) play(sound, loudness);
  };
  return stopAll(
    enableSound(),
    playhead.onBeat(onBeat),
    onChange(
      () => refused.value,
      () => play(refusal),
    ),
  );
}
