import type { ComponentType } from 'preact';
import type { ClientTypes, Feed } from '#client/kit/feed.ts';
import type { Refusal } from '#shared/table/answer.ts';
import type { ListedSeat } from '#shared/table/listing.ts';
import type { Migrations } from '#shared/table/migrations.ts';

export interface OptionsFormProps<Options> {
  options: Options;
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

export interface SummaryProps<Types extends ClientTypes> {
  /** The game as it ended, and every fact of it. */
  state: Types['state'];
  facts: readonly Types['fact'][];
  seats: readonly ListedSeat[];
}

export interface GameReplay<Types extends ClientTypes = ClientTypes> {
  migrations: Migrations;
  seenAs(
    state: Types['state'],
    viewpoint: Viewpoint,
  ): { board: Types['board']; view?: Types['view'] };
  landmarkOf(fact: Types['fact'], nameOf: (seat: number) => string): Landmark | undefined;
  Summary: ComponentType<SummaryProps<Types>>;
}

/** All that the shell knows about a game's client. */
export interface GameClient<Types extends ClientTypes = ClientTypes> {
  Screen: ComponentType<{ feed: Feed<Types> }>;
  OptionsForm: ComponentType<OptionsFormProps<Types['options']>>;
  /** What the options need of the number of seats, if anything. */
  whyCannotStart?(options: Types['options'], seats: number): Refusal | undefined;
  /** The words for the game's own refusals, by code. */
  refusals: Record<string, string>;
  replay: GameReplay<Types>;
}

/** The shell hands a client only what came from a table of its own game, so it can drop the types. */
export function defineClient<Types extends ClientTypes>(client: GameClient<Types>): GameClient {
  return client as unknown as GameClient;
}

/** One of the figures that a player can pick. */
export interface Avatar {
  name: string;
  colour: string;
  icon: string;
  /** In a game of teams, the one that this figure is on. */
  team?: string;
}

/** What the shell says of a game in that game's own words. */
export interface ManifestWords {
  title: string;
  tagline: string;
  summary: string;
  players: string;
  /** How long a game takes. */
  length: string;
  credit: string;
  /** Under "Play solo". */
  solo: string;
  /** The name of a player who has never given one. */
  unnamedPlayer: string;
  lobbyTitle: string;
  yourFigure: string;
  sides: { team: string; opponents: string };
  /** For a game that does without its opposing seats while too few are taken. */
  unopposed?: string;
  /** How far a live game has come. */
  turn(number: number): string;
  /** A finished game's deal, played again. */
  again: string;
  /** The name of the day's deal, if the game offers one. */
  daily?: string;
  /** The parts of its score, if it has a board. */
  scoreParts?: Record<string, string>;
  /** For a player's record, by what the server's `difficulty` gives. */
  difficulties: Record<string, string>;
  /** For a game with a campaign, whose page is its options form. */
  campaign?: { title: string; detail: string };
}

/** What the front page knows of a game without loading it. */
export interface GameManifest {
  id: string;
  words: ManifestWords;
  icon: string;
  /** A glimpse of its board, as imported. `npm run pictures` takes it from the running game. */
  picture: string;
  /** A table offers those below its seat limit, and the last of those are the opponents'. */
  avatars(options: unknown): readonly Avatar[];
  /** A table's options in a few words. */
  describe(options: unknown): string;
  /** What "Play solo" changes of the default options, for this browser's player. It may be a promise. */
  soloOptions?(): unknown;
  /** The game that "Learn to play" starts, and what is said under that. */
  training?: { options: unknown; detail: string };
  /** The game's `styles.css`, as imported. It applies only while the game is on the page. */
  styles: string;
  manual(): Promise<string>;
  load(): Promise<GameClient>;
}

/** The front page offers the games in this order. */
export type Catalogue = readonly [GameManifest, ...GameManifest[]];

/** A game's manual from its pages, as they are imported: "How to play" and then the rules. */
export async function joined(...pages: Promise<{ default: string }>[]): Promise<string> {
  return (await Promise.all(pages)).map((page) => page.default).join('');
}
