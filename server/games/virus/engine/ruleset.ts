import type { Random } from '#server/table/engine/random.ts';
import type { Steps } from '#server/table/engine/steps.ts';
import type { Board, BossCard, Creature, Hero, RoomCard } from '#shared/games/virus/board.ts';
import type { CommandOf, CommandType } from '#shared/games/virus/commands.ts';
import type { WOUND_DECK } from '#shared/games/virus/content/wounds.ts';
import type { Marching } from '#shared/games/virus/creatures/forecast.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import type { VirusOptions } from '#shared/games/virus/options.ts';
import type { OptionOf, Prompt, PromptKind, Question } from '#shared/games/virus/prompts.ts';
import type { Colour, PoolFigure, Urge } from '#shared/games/virus/vocabulary.ts';
import type { March, StepArguments, StepName, WoundCard } from '../state.ts';
import type { Play } from './play.ts';

/** Questions with one answer. A variant that changes one is handed the answer that it replaces. */
export interface Policies {
  /** V-5: cards that join the room deck. */
  extraRooms: readonly RoomCard[];
  newWoundDeck(random: Random, mix: typeof WOUND_DECK): WoundCard[];
  /** V-12: whether the turn that has just begun opens with an event. */
  hasEvent(board: Board): boolean;
  /** When the phase ends by itself. */
  phaseDeadline(board: Board): number | undefined;
  /** V-77: whether nothing more can change who wins, so that the game ends with this turn. */
  isDecided(board: Board): boolean;
  /** V-70: the room in which these face-up clues put the antidote, if they do. */
  antidoteRoom(board: Board, clues: readonly number[]): Cell | undefined;
  /** Who makes a decision that the base game gives to this seat. */
  deciderOf(board: Board, kind: PromptKind, seat: number): number;
  /** Whether the seat is there to make it. If not, the suggestion is taken. */
  isPresent(board: Board, prompt: Prompt): boolean;
  suggestionFor(play: Play, seat: number, question: Question): number;
  /** V-28: whether anything in a room may move in this slow phase. */
  mayMove(board: Board, cell: Cell): boolean;
  /** V-52: some groups among which another order than this one matters, if there are any. */
  contestedGroups(marching: Marching, order: readonly Cell[]): Steps<Cell[] | undefined>;
  /** V-53: where the group in a room may step next, and why. */
  courseOf(
    board: Board,
    cell: Cell,
    march: March,
  ): { sense: Urge; steps: readonly Cell[] } | undefined;
  /** V-56: which of these figures a creature owed in a colour may be. */
  figuresFor(board: Board, colour: Colour, figures: readonly PoolFigure[]): PoolFigure[];
  /** Brings a minion to a brooding Boss, whose room has space. */
  brood(play: Play, cell: Cell): void;
  takeBossCard(play: Play): BossCard;
  discardBossCard(play: Play, card: BossCard): void;
}

/** Moments at which every variant in play is called. */
export interface Hooks {
  /** The table is laid, and nothing on its agenda has run. */
  onSetUp(play: Play, options: VirusOptions): void;
  /** Before a new turn's event. */
  onNewTurn(play: Play): void;
  onEventKept(play: Play): void;
  /** The rules that hold "as soon as" have been applied. */
  onSettled(play: Play): void;
  onWoundDrawn(play: Play, hero: Hero): void;
  /** The hero has just left, died or been lost, and still stands as they did. */
  onHeroOut(play: Play, hero: Hero): void;
  /** A hero has just died, of a wound that these creatures dealt, if any did. */
  onSlain(play: Play, by: readonly Creature[]): void;
  onRisen(play: Play, hero: Hero, boss: string): void;
  onCreaturePlaced(play: Play, creature: Creature, owedTo?: Colour): void;
  /** Damage to these creatures that was too little to kill one. */
  onSpareDamage(play: Play, creatures: readonly Creature[], damage: number): void;
  /** The game is over, and the steps that were left on its agenda will never run. */
  onEnded(play: Play): void;
}

/** One that can take long is a generator. */
export type StepHandler<Name extends StepName> =
  | ((play: Play, step: StepArguments[Name]) => void)
  | ((play: Play, step: StepArguments[Name]) => Steps);
export type AnswerHandler<Kind extends PromptKind> = (
  play: Play,
  prompt: Prompt<Kind>,
  option: OptionOf<Kind>,
) => void;
/** It is called once the command has been found legal, and an action's cubes have been paid. */
export type CommandHandler<Type extends CommandType> = (
  play: Play,
  seat: number,
  command: CommandOf<Type>,
) => void;

/** Every place where a variant may change the rules. The core rules know no variant. */
export interface Ruleset extends Policies, Hooks {
  steps: { [Name in StepName]?: StepHandler<Name> };
  answers: { [Kind in PromptKind]?: AnswerHandler<Kind> };
  commands: { [Type in CommandType]?: CommandHandler<Type> };
  /** Called once a step of the agenda has run. What they put on the agenda comes next. */
  after: { [Name in StepName]?: ((play: Play) => void)[] };
}

/** Its steps and answers add to the core's, or take their place. */
export interface Variant extends Partial<Hooks & Pick<Ruleset, 'steps' | 'answers' | 'commands'>> {
  policies?(base: Policies): Partial<Policies>;
  after?: { [Name in StepName]?: (play: Play) => void };
}
