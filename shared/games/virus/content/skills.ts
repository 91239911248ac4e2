import type { Basket } from '../vocabulary.ts';
import type { EventCard } from './events.ts';

/** VV-25. Each is meant to be worth a little more than a heart. */
export interface Skill {
  /** Added to the rules' numbers for this hero, as an event's are for all. */
  effects?: EventCard['effects'];
  hitPoints?: number;
  /** At each recovery (V-63). `cards` are flipped ones turned face up. */
  gains?: Basket & { cards?: number };
}

const CARDS = {
  marathoner: { effects: { recoveredCubes: 1 } },
  archivist: { effects: { displaySize: 2 } },
  tough: { hitPoints: 2 },
  sniper: { effects: { shotPenalty: -3 }, gains: { bullet: 1 } },
  escapeArtist: { effects: { flightWounds: -1 } },
  lightStep: { effects: { owed: -2 } },
  hazardTraining: { effects: { trapHarm: -2 }, hitPoints: 1 },
  fieldMedic: { effects: { noBleeding: 1 } },
  gunsmith: { gains: { bullet: 2 } },
  quartermaster: { effects: { income: 4 } },
  sapper: { gains: { explosive: 1 } },
  armourer: { gains: { shield: 1 } },
  coolHead: { gains: { cards: 1 } },
} satisfies Record<string, Skill>;

/** Only in games that were dealt them. */
const RETIRED = {
  marksman: { effects: { shotPenalty: -3 } },
  scavenger: { effects: { searchCost: -1 } },
} satisfies Record<string, Skill>;

export type SkillName = keyof typeof CARDS | keyof typeof RETIRED;
export const SKILLS: Record<SkillName, Skill> = { ...CARDS, ...RETIRED };
export const SKILL_NAMES = Object.keys(CARDS) as SkillName[];
