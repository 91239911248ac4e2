import { snapshotOf } from '#server/table/engine/draft.ts';
import type { Random } from '#server/table/engine/random.ts';
import type { Context } from '#server/table/game.ts';
import type { Board, Human, Prompt, Zombie } from '#shared/games/zombie-plague/board.ts';
import { DIE_FACES } from '#shared/games/zombie-plague/combat/attack-chart.ts';
import type { Fact } from '#shared/games/zombie-plague/facts.ts';
import { withFaces } from '#shared/games/zombie-plague/views.ts';
import { required } from '#shared/lists.ts';
import type { ZombiePlagueState } from '../state.ts';

/** What every rule works on: the draft of the state, and the table's services for this input. */
export interface Play extends ZombiePlagueState {
  random(stream: 'dice' | 'deck'): Random;
  tell(fact: Fact): void;
}

export function playOn({ board, vault }: ZombiePlagueState, context: Context<Fact>): Play {
  // A fact outlives the draft, so it must not hold a piece of it.
  const tell = (fact: Fact): void => context.emit(JSON.parse(JSON.stringify(fact)), 'everyone');
  return { board, vault, random: context.random, tell };
}

/** The board as it now stands, with every face: for asking questions, never for changing. */
export function boardSnapshot({ board, vault }: Play): Board {
  return withFaces(snapshotOf(board), snapshotOf(vault.faces));
}

export function humanNamed({ board }: Play, id: string | undefined): Human {
  return required(board.humans[id ?? ''], `human ${id}`);
}

export function zombieNamed({ board }: Play, id: string | undefined): Zombie {
  return required(board.zombies[id ?? ''], `zombie ${id}`);
}

/** Nothing that has been done so far can be taken back. */
export function makeFinal({ board, vault }: Play): void {
  vault.undo = [];
  board.undoable = 0;
}

export function roll(play: Play): number {
  makeFinal(play);
  return play.random('dice').pick(DIE_FACES);
}

export function ask(play: Play, prompt: Omit<Prompt, 'cards'> & Partial<Prompt>): void {
  if (prompt.kind !== 'trade') makeFinal(play);
  play.board.prompt = { cards: [], ...prompt };
  // Offers to trade are free and so have no end, but the schema's number has.
  play.board.promptsAsked = (play.board.promptsAsked + 1) % 2 ** 16;
}
