import { snapshotOf } from '#server/table/engine/draft.ts';
import type { Random } from '#server/table/engine/random.ts';
import type { Context } from '#server/table/game.ts';
import type { Board, PromptKind } from '#shared/games/necro-virus/board.ts';
import type { Answer } from '#shared/games/necro-virus/commands.ts';
import type { Fact } from '#shared/games/necro-virus/facts.ts';
import { DIE } from '#shared/games/necro-virus/vocabulary.ts';
import type { Deck, NecroVirusState, Step } from '../state.ts';

/** The draft, with the table's services for one input. */
export interface Play extends NecroVirusState {
  random(stream: 'dice' | 'decks' | 'places'): Random;
  tell(fact: Fact): void;
  /** What this input has answered, until the step that asked takes it. */
  answer?: Answer;
  /** The question whose suggestions this input accepts. */
  accepting?: { kind: PromptKind; seat: number };
}

export function playOn({ board, vault }: NecroVirusState, context: Context<Fact>): Play {
  // A fact outlives the draft, so it must not hold a piece of it.
  const tell = (fact: Fact): void => context.emit(JSON.parse(JSON.stringify(fact)), 'everyone');
  return { board, vault, random: (stream) => context.random(stream), tell };
}

/** For asking questions, since reading through the draft is slow. */
export const view = ({ board }: Play): Board => snapshotOf(board);

/** Nothing that has been done so far can be taken back (NV-66). */
export function makeFinal({ board, vault }: Play): void {
  if (board.undoable === 0) return;
  board.undoable = 0;
  vault.undo = [];
}

export function roll(play: Play): number {
  makeFinal(play);
  return play.random('dice').below(DIE) + 1;
}

/** NV-10 */
export function draw<Card>(play: Play, deck: Deck<Card>): Card | undefined {
  makeFinal(play);
  if (deck.cards.length === 0)
    Object.assign(deck, {
      cards: play.random('decks').shuffled(snapshotOf(deck.discards)),
      discards: [],
    });
  return deck.cards.shift();
}

/** These run before whatever was waiting, in the order given. */
export function next({ vault }: Play, ...steps: Step[]): void {
  vault.agenda = [...steps, ...snapshotOf(vault.agenda)];
}
