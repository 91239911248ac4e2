import type { Random } from '#server/table/engine/random.ts';
import type { Context } from '#server/table/game.ts';
import type { Board, Player } from '#shared/games/after-the-virus/board.ts';
import { playerAt } from '#shared/games/after-the-virus/cards/play-area.ts';
import type { Fact } from '#shared/games/after-the-virus/facts.ts';
import { required } from '#shared/lists.ts';
import type { AfterTheVirusState, Hidden } from '../state.ts';

/** One seat's part of the draft, with the table's services for this input. */
export interface Seated {
  board: Board;
  seat: number;
  player: Player;
  hidden: Hidden;
  /** Each seat has its own luck, so that who acts first changes nobody's cards. */
  random(): Random;
  tell(fact: Fact): void;
}

export function seatsOf({ board, vault }: AfterTheVirusState, context: Context<Fact>): Seated[] {
  // A fact outlives the draft, so it must not hold a piece of it.
  const tell = (fact: Fact): void => context.emit(JSON.parse(JSON.stringify(fact)), 'everyone');
  return vault.map((_, seat) => ({
    board,
    seat,
    player: playerAt(board, seat),
    hidden: required(vault[seat], 'seat'),
    random: () => context.random(`cards ${seat}`),
    tell,
  }));
}
