import { actingHuman, weaponsOf } from '#shared/games/zombie-plague/figures.ts';
import { tradePartners } from '#shared/games/zombie-plague/humans/actions.ts';
import { MIGRATIONS } from '#shared/games/zombie-plague/migrations.ts';
import { withFaces } from '#shared/games/zombie-plague/views.ts';
import type { Saves } from '#tests/conformance/saves.ts';
import { playAccepted, playUntil } from '../support/lockstep.ts';

const ZOMBIE_SEAT = 2;

/** An offer of an item to another seat, since that prompt alone leaves a move to take back. */
function offerAt(players) {
  const board = withFaces(players[0].board, players[0].seat.view.faces);
  const human = actingHuman(board);
  if (!human || human.points === 0 || board.undoable === 0 || board.prompt) return undefined;
  const partner = tradePartners(board, human).find(({ seat }) => seat !== human.seat);
  const item = human.cards.find((card) => !weaponsOf(human).includes(card));
  return partner && item && { type: 'trade', partner: partner.id, cards: [item.id] };
}

export const zombiePlagueSaves: Saves = {
  migrations: MIGRATIONS,
  guests: ['Grace', 'Alan'],
  modes: { plague: { epilogue: true, rising: true } },
  moments: {
    async 'mid-offer'(players) {
      await playUntil(players, () => offerAt(players));
      await playAccepted(players, players[0].board.mover, offerAt(players));
    },
    ended: (players) => playUntil(players, ({ ending }) => ending),
  },
  /** A whole game is hundreds of commands, so it undoes what it can, plays a round, and concedes. */
  async playOn(players) {
    await playUntil(players, () => true);
    const [host] = players;
    if (host.board.ending) return;
    while (host.board.undoable > 0) await playAccepted(players, host.board.mover, { type: 'undo' });
    const last = host.board.round + 1;
    await playUntil(players, ({ round, prompt, ending }) => ending || (round > last && !prompt));
    if (!host.board.ending)
      await playAccepted(players, ZOMBIE_SEAT, { type: 'concede', conceding: true });
  },
  replay: { file: 'zombie-plague-replay.json', table: 'plague ended' },
};
