import { type Mark, plural } from '#client/kit/grammar.ts';
import type { Level, VirusOptions } from '#shared/games/virus/options.ts';
import type { Switch } from '#shared/games/virus/variants/catalogue.ts';
import { difficultyOf, VARIANTS } from '../manifest-words.ts';

const DETAILS: Record<Switch | 'training', string> = {
  noRealTime: 'No clock: act until all have passed, over days if you like. More creatures come.',
  continuousLife: 'A hero who dies uninfected comes back next turn, poorly equipped.',
  bestPlayer: 'If the team wins, the last hero to leave in good health is the best.',
  legend: 'Each room colour breeds its own kinds of creature.',
  reboot: 'Once the way out opens, reach the Computer and shut it down too.',
  saveTheChild: 'A Child turns up in the lab, and must be led out alive.',
  captive: 'One hero starts far off and wounded, and must get out alive.',
  teleport: 'Four rooms that a hero can jump between for 1 cube.',
  smokeBombs: 'A token that stops all combat in a room for a turn.',
  resolution: 'A token to throw that makes another token count.',
  morbo: 'A wound may bring a disease that hurts other heroes in your room.',
  multicolour: 'Four rooms that count as whichever colour suits you.',
  rotating: 'Two rooms that slide away with whoever is in them.',
  training: 'Four coached steps in a fixed lab, at level 2 and with no spy.',
};

const variantSwitches = Object.fromEntries(
  Object.entries(DETAILS).map(([key, detail]) => [key, { name: VARIANTS[key as Switch], detail }]),
) as Record<keyof typeof DETAILS, { name: string; detail: string }>;

export const optionWords = {
  difficulty: difficultyOf,
  summary: <T>(chosen: VirusOptions, seconds: number | false, hitPoints: number, name: Mark<T>) => [
    name(difficultyOf(chosen)),
    ` ${seconds ? `${seconds} seconds a turn` : 'No clock'} · ${hitPoints} hit points`,
  ],
  level: (level: Level) => `Level ${level}`,
  clock: (factor: number) => `${factor}× clock`,
  houseRule: 'House rule',
  asPrinted: 'As printed',
  hostOnly: 'The host sets the options.',
  trainingIsFixed: 'The training game is played at level 2, with no spy.',
  noneChosen: 'None chosen',
  groups: {
    addOns: 'Add-ons: each is one step harder',
    ways: 'Ways to play',
    scenarios: 'Scenarios',
    extras: 'Extra cards and tokens',
    skills: 'Skills',
  },
  playAsBoss: {
    name: VARIANTS.playAsBoss,
    detail: 'People or bots run the creatures, and win if the heroes fail.',
  },
  bossPlayers: (count: number) =>
    plural(count, { one: '1 Boss player', other: `${count || 'No'} Boss players` }),
  skills: {
    none: { title: 'No skills', detail: 'All heroes are alike.' },
    draft: { title: VARIANTS.skillDraft, detail: 'Each hero picks two powers, in turns.' },
    auction: { title: VARIANTS.skillAuction, detail: 'Bid your first turn’s cubes for powers.' },
  },
  switches: {
    ...variantSwitches,
    spy: {
      name: 'Spy mode',
      detail: 'One of you may be a traitor. Clues are secret, and anyone may lie.',
    },
    quickPlay: {
      name: 'Quick play',
      detail: 'Routine choices are made for you, unless someone plays against the team.',
    },
    heroCombat: {
      name: 'Heroes may attack each other',
      detail: 'Always so with a spy or a Best Player.',
    },
    strictSilence: {
      name: 'Strict silence',
      detail: 'No chat or pings while the clock is stopped.',
    },
  },
};

export const orderWords = {
  title: 'Standing orders',
  flip: 'Card to flip for an Advantage',
  switches: {
    spendShields: 'Spend shields against damage',
    acceptCreatures: 'Accept every creature suggestion',
    redrawDeepWounds: 'Redraw deep wounds, for an Advantage each',
    keepNewRooms: 'Keep my new rooms without asking',
  },
  flips: {
    leastUseful: 'The least useful',
    fewestOpenings: 'Fewest openings',
    rarestColour: 'My rarest colour',
  },
};
