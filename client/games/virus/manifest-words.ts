import { noteList } from '#client/kit/grammar.ts';
import type { Level, VirusOptions } from '#shared/games/virus/options.ts';
import { addOnsOf, type VariantName, variantsOf } from '#shared/games/virus/variants/catalogue.ts';

/** By level, then by the number of add-ons. */
const DIFFICULTIES: Record<Level, readonly string[]> = {
  1: ['Beginner', 'Easy'],
  2: ['Medium', 'Difficult'],
  3: ['Hard', 'Crazy', 'Almost impossible'],
};

export const VARIANTS: Record<VariantName, string> = {
  noRealTime: 'No Real Time',
  continuousLife: 'Continuous Life',
  bestPlayer: 'Best Player',
  legend: 'Legend',
  playAsBoss: 'Play as Boss',
  reboot: 'Reboot',
  saveTheChild: 'Save the Child',
  captive: 'Captive',
  teleport: 'Teleport rooms',
  smokeBombs: 'Smoke bombs',
  resolution: 'Resolution tokens',
  morbo: 'Morbo',
  multicolour: 'Multicolour rooms',
  rotating: 'Rotating rooms',
  skillDraft: 'Skill draft',
  skillAuction: 'Skill auction',
  training: 'Training game',
};

const VARIANTS_NAMED = 2;

/** V-1. A mix that is not printed is named by how many add-ons it has beyond one that is. */
export function difficultyOf(options: VirusOptions): string {
  const [names, addOns] = [DIFFICULTIES[options.level], addOnsOf(options)];
  return names[addOns] ?? `${names.at(-1)} +${addOns - names.length + 1}`;
}

function sidesOf({ training, spy, bossPlayers }: VirusOptions): string {
  if (training) return 'training';
  const bosses = bossPlayers > 0 && (bossPlayers > 1 ? 'two Boss players' : 'a Boss player');
  return noteList([spy && 'spy mode', bosses]) || 'co-op';
}

function variantNotes(options: VirusOptions): string[] {
  const names = variantsOf(options)
    .filter((name) => name !== 'training' && name !== 'playAsBoss')
    .map((name) => VARIANTS[name]);
  if (names.length <= VARIANTS_NAMED + 1) return names;
  return [...names.slice(0, VARIANTS_NAMED), `${names.length - VARIANTS_NAMED} more variants`];
}

/** What the front page says of the game. It loads without the rest, so it imports none of it. */
export const manifestWords = {
  title: 'Virus',
  tagline: 'Find the antidote. Get out in nine turns.',
  summary: 'A real-time co-op board game, perhaps with a spy. No account needed.',
  players: '1–6 players',
  length: '15–40 min',
  credit:
    'Virus was designed by Michele Quondam and published by Giochix. This is an unofficial version, with its own text, art and cards.',
  solo: 'Straight into the lab',
  training: 'Four short steps, with a coach',
  daily: 'Daily lab',
  scoreParts: {
    wayOpened: 'Opened the way out',
    antidoteFound: 'Found the antidote',
    antidoteTaken: 'Picked it up',
    antidoteOut: 'Carried it out, and won',
    heroesOut: 'Heroes out, in a win',
    turnsToSpare: 'Turns to spare, in a win',
    wounds: 'Wounds, in a win',
  },
  difficulties: { 1: 'Level 1', 2: 'Level 2', 3: 'Level 3', training: 'Training' },
  again: 'Same lab again',
  unnamedPlayer: 'Hero',
  lobbyTitle: 'Gather your team',
  yourFigure: 'Your hero',
  turn: (number: number) => `turn ${number}`,
  heroes: {
    hazmat: 'Hazmat',
    ninja: 'Ninja',
    cyborg: 'Cyborg',
    astronaut: 'Astronaut',
    heavy: 'The Heavy',
    light: 'The Light',
  },
  sides: { team: 'Heroes', opponents: 'Bosses' },
  describe: (options: VirusOptions) =>
    noteList([
      difficultyOf(options),
      sidesOf(options),
      ...variantNotes(options),
      options.clockFactor > 1 && `${options.clockFactor}× clock (house rule)`,
      options.strictSilence && 'strict silence',
    ]),
};
