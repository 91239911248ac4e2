import { required } from '#shared/lists.ts';
import type { Board, BossCard } from './board.ts';
import { hiddenCluesOf } from './clues/claims.ts';
import type { Prompt, SeatView } from './prompts.ts';
import type { Role } from './vocabulary.ts';

/** As much of a game's state as is ever shown: by the server as it is played, or from a replay. */
export interface Viewable {
  board: Board;
  vault: {
    prompts: Prompt[];
    roles: Role[];
    hiddenClues: number[];
    woundCards: { infected: boolean }[][];
    bossCards: Record<string, BossCard>;
    bossHands: Record<string, BossCard[]>;
  };
}

/** All that leaves the vault for one seat. */
export function seatView({ board, vault }: Viewable, seat: number): SeatView {
  const view: SeatView = { seat };
  const prompt = vault.prompts.find((open) => open.seat === seat);
  if (prompt) view.prompt = prompt;
  const hand = vault.bossHands[seat];
  if (hand) view.hand = hand;
  if (board.spyMode && board.heroes[seat]) {
    const clues = hiddenCluesOf(board, seat).map(({ id }) => ({
      card: id,
      clue: required(vault.hiddenClues[id], 'hidden clue'),
    }));
    view.secrets = { role: required(vault.roles[seat], 'role'), clues };
  }
  return view;
}

/** The board with every role, clue, wound and Boss card face up, for a replay. */
export function openBoard({ board, vault }: Viewable): Board {
  const heroes = board.heroes.map((hero) => ({
    ...hero,
    role: vault.roles[hero.seat],
    wounds: hero.wounds.map((wound, index) => ({
      ...wound,
      infected: !wound.faceUp && vault.woundCards[hero.seat]?.[index]?.infected === true,
    })),
  }));
  const creatures = Object.values(board.creatures).map((one) => [
    one.id,
    { ...one, card: one.card ?? vault.bossCards[one.id] },
  ]);
  const hiddenClues = board.hiddenClues.map((card) => ({
    ...card,
    clue: vault.hiddenClues[card.id],
  }));
  const bossPlayers = board.bossPlayers.map((one) => ({
    ...one,
    hand: vault.bossHands[one.seat] ?? [],
  }));
  return { ...board, heroes, bossPlayers, hiddenClues, creatures: Object.fromEntries(creatures) };
}
