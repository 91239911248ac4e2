import { signal } from '@preact/signals';
import { muted, volume } from '../preferences.ts';
import type { Stop } from '../subscriptions.ts';

const WAVES = { sine: 0, triangle: 1, saw: 2, noise: 4, square: 5 };

/** One synthesised note. Times are in seconds. */
export interface Note {
  hertz: number;
  wave: keyof typeof WAVES;
  /** When it starts, after the sound has. */
  at?: number;
  hold?: number;
  fade: number;
  gain?: number;
  /** How fast the pitch rises, or if negative falls. */
  slide?: number;
  /** 0 for a pure note, 1 and more for a crunch. */
  grit?: number;
  /** The frequency above which it is dulled. */
  cutoff?: number;
}

export type Sound = readonly Note[];

/** Notes one after another, `gap` seconds apart. */
export function tune(pitches: number[], gap: number, note: Omit<Note, 'hertz'>): Note[] {
  return pitches.map((hertz, index) => ({ ...note, hertz, at: (note.at ?? 0) + index * gap }));
}

type Synthesiser = typeof import('zzfx').ZZFX;

let synthesiser: Synthesiser | undefined;
/** Nothing until the browser allows sound. */
export const audio = signal<AudioContext | undefined>(undefined);
const rendered = new Map<Sound, Float32Array>();

/** Browsers allow sound only after a tap or a key, and the library starts its audio as it loads. */
async function wake(): Promise<void> {
  synthesiser ??= (await import('zzfx')).ZZFX;
  await synthesiser.audioContext.resume();
  audio.value = synthesiser.audioContext;
}

export function enableSound(): Stop {
  const listening = new AbortController();
  // A device without audio plays on in silence.
  const tryWaking = (): void => void wake().catch(() => undefined);
  if (navigator.userActivation?.hasBeenActive) tryWaking();
  for (const type of ['pointerup', 'keydown']) addEventListener(type, tryWaking, listening);
  return () => listening.abort();
}

function render(zzfx: Synthesiser, sound: Sound): Float32Array {
  const mix: number[] = [];
  for (const {
    hertz,
    wave,
    at = 0,
    hold = 0,
    fade,
    gain = 1,
    slide = 0,
    grit = 0,
    cutoff = 0,
  } of sound) {
    const shape = [gain, 0, hertz, 0.003, hold, fade, WAVES[wave], 1, slide, 0, 0, 0, 0, grit];
    const samples = zzfx.buildSamples(...shape, 0, 0, 0, 1, 0, 0, -cutoff / 2);
    const start = Math.round(at * zzfx.sampleRate);
    while (mix.length < start + samples.length) mix.push(0);
    for (const [index, sample] of samples.entries())
      mix[start + index] = (mix[start + index] ?? 0) + sample;
  }
  return Float32Array.from(mix);
}

export function play(sound: Sound, loudness = 1): void {
  // What is played while audio is suspended would all come out at once later.
  if (synthesiser?.audioContext.state !== 'running' || muted.peek() || volume.peek() === 0) return;
  const samples = rendered.get(sound) ?? render(synthesiser, sound);
  rendered.set(sound, samples);
  // The library scales by its own volume twice, and the ear hears loudness by its square root.
  synthesiser.playSamples([samples], (loudness * volume.peek() ** 2) / synthesiser.volume);
}
