import { effect, signal } from '@preact/signals';
import { ambience, muted, volume } from '../preferences.ts';
import type { Stop } from '../subscriptions.ts';
import { stopAll } from '../subscriptions.ts';
import { audio } from './sound.ts';

/** Where each part of the drone stands when all is calm, and at its most tense. */
const RANGES = {
  hertz: [55, 73],
  cutoff: [170, 620],
  throbs: [0.25, 3.2],
  gain: [0.035, 0.085],
} as const;
/** In seconds. It makes a change once a second sound like a steady rise. */
const GLIDE = 0.5;

/** Two saw waves a little out of tune, dulled by a filter that a third, slow wave opens and shuts. */
function startDrone(context: AudioContext): {
  set(tension: number, loudness: number): void;
  stop: Stop;
} {
  const output = new GainNode(context, { gain: 0 });
  const filter = new BiquadFilterNode(context, { frequency: RANGES.cutoff[0], Q: 4 });
  const voices = [0, 14].map(
    (detune) =>
      new OscillatorNode(context, { type: 'sawtooth', frequency: RANGES.hertz[0], detune }),
  );
  const throb = new OscillatorNode(context, { frequency: RANGES.throbs[0] });
  throb.connect(new GainNode(context, { gain: 60 })).connect(filter.frequency);
  for (const voice of voices) voice.connect(filter);
  filter.connect(output).connect(context.destination);
  for (const wave of [...voices, throb]) wave.start();
  return {
    set(tension, loudness) {
      const glide = (param: AudioParam, [calm, tense]: readonly [number, number], by = 1): void => {
        param.setTargetAtTime((calm + (tense - calm) * tension) * by, context.currentTime, GLIDE);
      };
      for (const voice of voices) glide(voice.frequency, RANGES.hertz);
      glide(filter.frequency, RANGES.cutoff);
      glide(throb.frequency, RANGES.throbs);
      glide(output.gain, RANGES.gain, loudness);
    },
    stop() {
      output.gain.setTargetAtTime(0, context.currentTime, GLIDE / 5);
      for (const wave of [...voices, throb]) wave.stop(context.currentTime + GLIDE);
    },
  };
}

/** Keeps a low hum at a tension from 0 to 1, or with none silent. A hidden tab is silent too. */
export function playDrone(tensionOf: () => number | undefined): Stop {
  let drone: ReturnType<typeof startDrone> | undefined;
  const isHidden = signal(document.hidden);
  const listening = new AbortController();
  const silence = (): void => {
    drone?.stop();
    drone = undefined;
  };
  document.addEventListener(
    'visibilitychange',
    () => {
      isHidden.value = document.hidden;
    },
    listening,
  );
  const stop = effect(() => {
    const [context, tension] = [audio.value, tensionOf()];
    if (!context || tension === undefined || muted.value || !ambience.value || isHidden.value)
      silence();
    else {
      drone ??= startDrone(context);
      drone.set(tension, volume.value ** 2);
    }
  });
  return stopAll(stop, silence, () => listening.abort());
}
