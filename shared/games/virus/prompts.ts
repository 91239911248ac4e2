import type { BossCard } from './board.ts';
import type { EventCard } from './content/events.ts';
import type { Cell } from './map/grid.ts';
import type { VariantQuestions } from './variants/prompts.ts';
import type { Colour, Leader, Minion, PoolFigure, Role, RoomColour, Urge } from './vocabulary.ts';

/** Choosing `redraw` costs an Advantage (V-30). */
type KeepOrRedraw = { redraw: boolean };
type Nothing = Record<never, never>;

/** Who enters a room that cannot take the whole group, and whom Desu pushes out of it (V-55). */
export interface Squeeze {
  entering: string[];
  pushed: string[];
}

/** One way to pay for a creature owed: a figure placed in the room, or its group moved (V-57). */
export interface Breeding {
  colour: Colour;
  cell: Cell;
  figure?: PoolFigure;
}

/** What a hero still owes in this slow phase (V-56). */
export interface Debt {
  debtor: number;
  /** One that is `multi` may be paid in any colour. */
  colours: RoomColour[];
  leaders: number;
  /** VV-2: they come by the event deck's number, and not by the debtor's cubes. */
  extra?: true;
}

/** Every decision that the rules ask for: what it is about, and what one of its options is. */
interface CoreQuestions {
  exitBoss: { about: Nothing; option: { cell: Cell; figure: Leader } };
  openingMinion: { about: { left: number }; option: { cell: Cell; figure: Minion } };
  event: { about: { card: EventCard }; option: KeepOrRedraw };
  trapCell: { about: Nothing; option: { cell: Cell } };
  trapMinion: { about: { left: number; byEvent?: true }; option: { cell: Cell; figure: Minion } };
  ready: { about: Nothing; option: Nothing };
  clue: { about: { clue: number }; option: KeepOrRedraw };
  boss: { about: { creature: string }; option: KeepOrRedraw };
  clover: { about: Nothing; option: { cell?: Cell } };
  order: { about: Nothing; option: { cell: Cell } };
  tie: { about: { from: Cell; sense: Urge }; option: { cell: Cell } };
  squeeze: { about: { from: Cell; to: Cell; sense: Urge }; option: Squeeze };
  victim: { about: { creature: string }; option: { seat: number } };
  breed: { about: Debt; option: Breeding };
  deepWound: { about: { wound: number }; option: KeepOrRedraw };
  /** Its one option buys the suggested basket; the `buy` command answers it with any other. */
  shop: { about: Nothing; option: Nothing };
  refill: { about: Nothing; option: KeepOrRedraw & { card?: string } };
}

type Questions = CoreQuestions & VariantQuestions;

export type CorePromptKind = keyof CoreQuestions;
export type PromptKind = keyof Questions;
export type OptionOf<Kind extends PromptKind> = Questions[Kind]['option'];

export type Question<Kind extends PromptKind = PromptKind> = {
  [K in Kind]: {
    kind: K;
    about: Questions[K]['about'];
    options: OptionOf<K>[];
    /** An index into the options. It never spends an Advantage. */
    suggested: number;
  };
}[Kind];

export type Prompt<Kind extends PromptKind = PromptKind> = Question<Kind> & {
  id: number;
  seat: number;
  since: number;
};

/** The routine choices that "accept the rest" and the standing order answer. */
export const CREATURE_PROMPTS: readonly PromptKind[] = [
  'exitBoss',
  'exitLeader',
  'turnRoom',
  'openingMinion',
  'trapMinion',
  'broodMinion',
  'order',
  'tie',
  'squeeze',
  'victim',
  'breed',
];

/** Their one option only ends them: what is decided is sent as other commands. */
export const OPEN_ENDED_PROMPTS: readonly PromptKind[] = ['ready', 'shop', 'bossGo'];

/** V-72, V-73 */
export interface Secrets {
  role: Role;
  clues: { card: number; clue: number }[];
}

/** What one seat knows beyond the board. */
export interface SeatView {
  seat: number;
  prompt?: Prompt;
  /** In a spy game. */
  secrets?: Secrets;
  /** A Boss player's cards (VV-7). */
  hand?: BossCard[];
}
