import { type Replay, sealReplay } from '#shared/table/replay.ts';
import type { Game } from '../game.ts';
import { isAutomatic } from '../state.ts';
import { unbrokenEntries } from './save.ts';
import type { Store, StoredTable } from './store.ts';

/** Only the game's own state goes out: never the invitation, the seed or a token's hash. */
export async function replayOf(store: Store, table: StoredTable, game: Game): Promise<Replay> {
  const entries = await unbrokenEntries(store, table.id, game, 0);
  const steps = entries
    .map(({ time, version, patches, facts, input }) => ({
      time,
      version,
      patches: patches.filter(({ path }) => path[0] === 'game'),
      facts,
      by: input.kind === 'command' ? { seat: input.seat, bot: isAutomatic(input) } : undefined,
    }))
    .filter(({ patches, facts }) => patches.length + facts.length > 0);
  // The table's own list says who plays each seat now, which may be a bot that only stood in at the end.
  const seats = table.seats.map((held, seat) => ({
    ...held,
    bot: held.bot && !steps.some(({ by }) => by?.seat === seat && !by.bot),
  }));
  return sealReplay({ game: table.game, seats, steps });
}
