import { type Note, type Sound, tune } from '#client/kit/playhead/sound.ts';
import { range } from '#shared/lists.ts';

const BELL = { wave: 'sine', fade: 0.45, gain: 0.6 } as const;

const rumble = (fade: number): Note[] => [
  { hertz: 70, wave: 'noise', hold: 0.05, fade, gain: 1.4, cutoff: 1200 },
  { hertz: 110, wave: 'sine', fade: fade / 2, slide: -0.15, gain: 1.2 },
];

export const SOUNDS = {
  pip: [{ hertz: 660, wave: 'sine', hold: 0.07, fade: 0.06 }],
  horn: tune([330, 415, 494], 0, { wave: 'saw', hold: 0.25, fade: 0.2, gain: 0.35, cutoff: 2400 }),
  tick: [{ hertz: 1320, wave: 'triangle', hold: 0.02, fade: 0.05 }],
  buzzer: tune([110, 116], 0, { wave: 'square', hold: 0.45, fade: 0.1, gain: 0.3, cutoff: 1800 }),
  step: [{ hertz: 420, wave: 'triangle', fade: 0.04, slide: -8, grit: 0.3, gain: 0.8 }],
  deal: range(3).map((card) => ({
    hertz: 900,
    wave: 'noise',
    at: card * 0.07,
    fade: 0.04,
    gain: 0.25,
  })),
  clank: [
    { hertz: 150, wave: 'triangle', fade: 0.12, slide: -1, grit: 0.4 },
    ...tune([587, 1013], 0, { wave: 'sine', fade: 0.14, gain: 0.25 }),
  ],
  // The clicks come faster and fainter as the pieces settle.
  rattle: [0, 0.04, 0.15, 0.19, 0.28, 0.31, 0.39, 0.45, 0.5, 0.54, 0.57, 0.6].map((at, click) => ({
    hertz: 760 + ((click * 370) % 560),
    wave: 'triangle',
    at,
    fade: 0.03,
    grit: 0.8,
    gain: 0.85 - at,
  })),
  thud: [
    { hertz: 150, wave: 'sine', hold: 0.03, fade: 0.2, slide: -1, gain: 1.5 },
    { hertz: 200, wave: 'noise', fade: 0.09, gain: 0.6, cutoff: 1600 },
  ],
  shield: tune([880, 1397], 0, { wave: 'triangle', fade: 0.2, gain: 0.4 }),
  kill: [{ hertz: 320, wave: 'saw', fade: 0.16, slide: -3, grit: 0.7, gain: 0.5, cutoff: 2000 }],
  shuffle: [{ hertz: 130, wave: 'saw', hold: 0.05, fade: 0.12, grit: 1, gain: 0.4, cutoff: 900 }],
  growl: [
    {
      hertz: 95,
      wave: 'saw',
      hold: 0.1,
      fade: 0.2,
      slide: 0.15,
      grit: 0.5,
      gain: 0.5,
      cutoff: 1100,
    },
  ],
  explosion: rumble(0.6),
  chime: tune([784, 1175], 0.11, BELL),
  antidote: tune([784, 988, 1175, 1568], 0.09, BELL),
  event: tune([392, 294], 0.14, { wave: 'triangle', hold: 0.06, fade: 0.25, gain: 0.7 }),
  ping: [{ hertz: 1480, wave: 'sine', fade: 0.3, gain: 0.5 }],
  purchase: tune([1319, 1760], 0.06, { wave: 'triangle', fade: 0.12, gain: 0.4 }),
  refusal: tune([196, 165], 0.07, {
    wave: 'square',
    hold: 0.03,
    fade: 0.03,
    gain: 0.2,
    cutoff: 1500,
  }),
  escape: [
    ...tune([392, 523, 659], 0.13, { wave: 'triangle', hold: 0.08, fade: 0.15, gain: 0.7 }),
    ...tune([523, 659, 784], 0, { wave: 'triangle', at: 0.42, hold: 0.3, fade: 0.7, gain: 0.4 }),
  ],
  blast: rumble(2),
  warp: tune([330, 495], 0.05, { wave: 'sine', hold: 0.08, fade: 0.2, slide: 3, gain: 0.5 }),
  grind: [
    { hertz: 60, wave: 'saw', hold: 0.45, fade: 0.2, grit: 1, gain: 0.5, cutoff: 500 },
    { hertz: 150, wave: 'triangle', at: 0.6, fade: 0.12, slide: -1, grit: 0.4 },
  ],
  hiss: [{ hertz: 2400, wave: 'noise', hold: 0.15, fade: 0.5, gain: 0.3, cutoff: 5000 }],
  roar: tune([82, 87, 123], 0, {
    wave: 'saw',
    hold: 0.3,
    fade: 0.4,
    grit: 0.6,
    gain: 0.3,
    cutoff: 1300,
  }),
  mend: tune([147, 196], 0.12, { wave: 'triangle', hold: 0.05, fade: 0.25, gain: 0.6 }),
  patter: tune([740, 880, 740], 0.07, { wave: 'triangle', fade: 0.03, gain: 0.5 }),
  sickness: tune([311, 294, 277], 0.1, {
    wave: 'sine',
    hold: 0.04,
    fade: 0.2,
    grit: 0.4,
    gain: 0.6,
  }),
  dirge: tune([294, 233, 175], 0.22, { wave: 'triangle', hold: 0.12, fade: 0.4, gain: 0.7 }),
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;
