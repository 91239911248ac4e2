import { snapshotOf } from '#server/table/engine/draft.ts';
import type { Random } from '#server/table/engine/random.ts';
import type { Context } from '#server/table/game.ts';
import type { Board } from '#shared/games/virus/board.ts';
import type { CommandOf, CommandType } from '#shared/games/virus/commands.ts';
import type { Fact } from '#shared/games/virus/facts.ts';
import { addToFigures } from '#shared/games/virus/heroes/figures.ts';
import type { Question } from '#shared/games/virus/prompts.ts';
import { bossPlayerAt } from '#shared/games/virus/variants/boss-players.ts';
import { required } from '#shared/lists.ts';
import type { Audience } from '#shared/table/facts.ts';
import type { Step, VirusState } from '../state.ts';
import type { CommandHandler, Ruleset } from './ruleset.ts';

/** What every rule works on: the draft of the state, and the table's services for this input. */
export interface Play extends VirusState {
  now: number;
  rules: Ruleset;
  random(stream: 'throws' | 'wounds' | 'ties' | 'variants'): Random;
  tell(fact: Fact): void;
  /** A fact for one seat alone. */
  confide(seat: number, fact: Fact): void;
}

export function playOn(state: VirusState, context: Context<Fact>, rules: Ruleset): Play {
  // A fact outlives the draft, so it must not hold a piece of it.
  const emit = (fact: Fact, audience: Audience): void =>
    context.emit(JSON.parse(JSON.stringify(fact)), audience);
  return {
    board: state.board,
    vault: state.vault,
    now: context.now,
    rules,
    random: context.random,
    tell(fact) {
      const figures = 'seat' in fact && state.vault.figures?.[fact.seat ?? -1];
      if (figures) addToFigures(figures, fact);
      emit(fact, 'everyone');
    },
    confide: (seat, fact) => emit(fact, [seat]),
  };
}

/** A part of the state as it now stands, for searching: reading through a draft is many times slower. */
export function plain<Part>(part: Part): Part {
  return snapshotOf(part);
}

export function boardSnapshot(play: Play): Board {
  return plain(play.board);
}

/** The agenda as a plain list of its own. In a draft, each step would be moved by a call. */
function openAgenda({ vault }: Play): Step[] {
  const agenda = plain(vault.agenda);
  if (agenda !== vault.agenda) vault.agenda = [...agenda];
  return vault.agenda;
}

export function takeStep(play: Play): Step | undefined {
  return openAgenda(play).shift();
}

/** Puts steps on the agenda, ahead of all that was already waiting. */
export function doNext(play: Play, ...steps: Step[]): void {
  openAgenda(play).unshift(...steps);
}

/** Opens a prompt. The agenda waits until every open prompt has been answered. */
export function ask(play: Play, asked: number, question: Question): void {
  const seat = play.rules.deciderOf(play.board, question.kind, asked);
  const suggested = play.rules.suggestionFor(play, seat, question);
  const id = (play.vault.promptsAsked[seat] ?? 0) + 1;
  play.vault.promptsAsked[seat] = id;
  // A spread that gains keys is several times slower, and every step of every group is a question.
  play.vault.prompts.push(Object.assign({}, question, { suggested, id, seat, since: play.now }));
}

/** A command that only a variant has. */
export function applyVariantCommand<Type extends CommandType>(
  play: Play,
  seat: number,
  type: Type,
  command: CommandOf<Type>,
): void {
  const handle: CommandHandler<Type> | undefined = play.rules.commands[type];
  required(handle, `rule for ${type}`)(play, seat, command);
}

/** Whether a seat takes the creature suggestions unasked, by standing order or for this phase. */
export function isAccepting({ board, vault }: Play, seat: number): boolean {
  // VV-11: what a Boss player sets moving in their own go is theirs to steer.
  if (bossPlayerAt(board, seat)?.go) return false;
  const hero = board.heroes[seat];
  return (
    (hero?.status === 'inside' && hero.orders.acceptCreatures) || vault.accepting.includes(seat)
  );
}

/** The options of a question with the best one suggested. */
export function choices<Option>(
  options: Option[],
  harm: (option: Option) => number,
): { options: Option[]; suggested: number } {
  const harms = options.map(harm);
  return { options, suggested: harms.indexOf(Math.min(...harms)) };
}

/** In a spy game a tie's suggestion is random, since overriding a known one would be a tell. */
export function tieBreak<Option>(
  play: Play,
  { options, suggested }: { options: Option[]; suggested: number },
): { options: Option[]; suggested: number } {
  const atRandom = play.board.spyMode && options.length > 1;
  return { options, suggested: atRandom ? play.random('ties').below(options.length) : suggested };
}
