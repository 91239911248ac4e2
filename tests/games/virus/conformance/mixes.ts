import { SWITCHES } from '#shared/games/virus/variants/catalogue.ts';

export const CHOICES = [
  ...['spy', 'heroCombat', 'strictSilence', 'training', ...SWITCHES].map((name) => ({
    [name]: true,
  })),
  { quickPlay: false },
  ...[2, 3].map((level) => ({ level })),
  ...[1.5, 2].map((clockFactor) => ({ clockFactor })),
  ...[1, 2].map((bossPlayers) => ({ bossPlayers })),
  ...['draft', 'auction'].map((skills) => ({ skills })),
];

const everySwitch = Object.fromEntries(
  ['spy', 'heroCombat', ...SWITCHES].map((name) => [name, true]),
);
const timed = { ...everySwitch, noRealTime: false, strictSilence: true };
const training = { training: true, heroCombat: true, strictSilence: true };

const PAIRS = [
  { ...everySwitch, quickPlay: false, level: 2, bossPlayers: 1, skills: 'draft' },
  { ...everySwitch, quickPlay: false, level: 3, bossPlayers: 2, skills: 'auction' },
  { ...timed, quickPlay: false, level: 2, bossPlayers: 2, skills: 'draft', clockFactor: 1.5 },
  { ...timed, quickPlay: false, level: 3, bossPlayers: 1, skills: 'auction', clockFactor: 1.5 },
  { ...timed, quickPlay: false, level: 3, bossPlayers: 1, skills: 'draft', clockFactor: 2 },
  { ...timed, quickPlay: false, level: 2, bossPlayers: 2, skills: 'auction', clockFactor: 2 },
  { ...training, clockFactor: 1.5 },
  { ...training, quickPlay: false, clockFactor: 2 },
];

export const MIXES = [
  ...CHOICES.map((options) => ({
    options,
    seats: (options.continuousLife ? 4 : 2) + (options.bossPlayers ?? 0),
  })),
  ...PAIRS.map((options, at) => ({ options, seats: 2 + (at % 3) + (options.bossPlayers ?? 0) })),
];
