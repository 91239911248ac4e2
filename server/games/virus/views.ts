import { required } from '#shared/lists.ts';
import { hiddenCluesOf } from '#shared/virus/claims.ts';
import type { SeatView } from '#shared/virus/prompts.ts';
import type { VirusState } from './state.ts';

/** All that leaves the vault for one seat. */
export function seatView({ board, vault }: VirusState, seat: number): SeatView {
  const view: SeatView = { seat };
  const prompt = vault.prompts.find((open) => open.seat === seat);
  if (prompt) view.prompt = prompt;
  if (board.spyMode) {
    const clues = hiddenCluesOf(board, seat).map(({ id }) => ({
      card: id,
      clue: required(vault.hiddenClues[id], 'hidden clue'),
    }));
    view.secrets = { role: required(vault.roles[seat], 'role'), clues };
  }
  return view;
}
