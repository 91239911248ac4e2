import type { Board, Player } from '../board.ts';
import { playerAt } from '../cards/play-area.ts';
import { type Action, perform } from './perform.ts';

/** Only the lists that an action changes in place. Many times quicker than `structuredClone`. */
function copyOf(player: Player): Player {
  const { wounds, discard, scouted, destroyed, usedThisTurn, usedThisGame, reactions } = player;
  return {
    ...player,
    wounds: [...wounds],
    discard: [...discard],
    scouted: [...scouted],
    destroyed: [...destroyed],
    usedThisTurn: [...usedThisTurn],
    usedThisGame: [...usedThisGame],
    reactions: [...reactions],
    inPlay: player.inPlay.map((held) => ({ ...held, ammo: [...held.ammo] })),
    attackers: player.attackers.map((attacker) => ({ ...attacker })),
  };
}

/** The board after a legal action, by the server's own rules, but without any card that it turns up. */
export function preview(
  before: Board,
  seat: number,
  action: Action,
): { board: Board; reveals: boolean } {
  const board = { ...before, players: before.players.map(copyOf) };
  let reveals = false;
  const reveal = (): undefined => {
    reveals = true;
  };
  const decks = { turnOver: reveal, draw: reveal, finishDraw: reveal };
  perform({ board, seat, player: playerAt(board, seat), decks, tell: () => undefined }, action);
  return { board, reveals };
}
