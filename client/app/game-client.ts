import type { ComponentType } from 'preact';
import type { Refusal } from '#shared/table/answer.ts';
import type { ListedSeat } from '#shared/table/listing.ts';
import type { Migrations } from '#shared/table/migrations.ts';
import type { Feed } from './feed.ts';

export interface OptionsFormProps {
  options: unknown;
  seats: number;
  /** Takes just the options that change. Only the host is given this. */
  onChange?(changes: object): void;
}

/** Whose eyes a replay is seen through: a spectator's, one that sees everything, or a seat's. */
export type Viewpoint = 'public' | 'secrets' | number;

/** A place on a replay's scrubber. One with a number begins that turn. */
export interface Landmark {
  text: string;
  turn?: number;
}

export interface SummaryProps {
  /** The game as it ended, and every fact of it. */
  state: unknown;
  facts: readonly unknown[];
  seats: readonly ListedSeat[];
}

export interface GameReplay {
  migrations: Migrations;
  seenAs(state: unknown, viewpoint: Viewpoint): { board: unknown; view?: unknown };
  landmarkOf(fact: unknown, nameOf: (seat: number) => string): Landmark | undefined;
  Summary: ComponentType<SummaryProps>;
}

/** All that the shell knows about a game's client. */
export interface GameClient {
  Screen: ComponentType<{ feed: Feed }>;
  OptionsForm: ComponentType<OptionsFormProps>;
  judgeStart(options: unknown, seats: number): Refusal | undefined;
  replay: GameReplay;
}

/** One of the figures that a player can pick. */
export interface Avatar {
  name: string;
  colour: string;
  icon: string;
}

export interface SideNames {
  team: string;
  opponents: string;
}

/** What the front page knows of a game without loading it. */
export interface GameCover {
  /** A table offers those below its seat limit, and the last of those are the opponents'. */
  avatars: readonly Avatar[];
  /** For a game that can have opposing seats. */
  sides?: SideNames;
  /** A table's options in a few words. */
  describe(options: unknown): string;
  /** The options of the game that "Learn to play" starts. */
  trainingOptions: unknown;
  load(): Promise<GameClient>;
}

/** Each part is loaded only when it is needed, which keeps the front page light. */
export interface Catalogue {
  /** The game that the front page offers. */
  featured: string;
  games: Record<string, GameCover>;
  manual(): Promise<string>;
}
