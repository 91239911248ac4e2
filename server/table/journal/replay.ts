import { createHash } from 'node:crypto';
import type { Pause } from '#server/background.ts';
import type { ListedSeat } from '#shared/table/listing.ts';
import {
  REPLAY_FORMAT,
  REPLAY_VERSION,
  type Replay,
  type ReplayStep,
  withSortedKeys,
} from '#shared/table/replay.ts';
import type { Game } from '../game.ts';
import { isAutomatic } from '../state.ts';
import { pagesOfEntries } from './save.ts';
import type { JournalEntry, Store, StoredTable } from './store.ts';

/** About a millisecond's work. */
const STEPS_AT_ONCE = 10;

/** Only the game's own state goes out: never the invitation, the seed or a token's hash. */
function stepOf({ time, version, patches, facts, input }: JournalEntry): ReplayStep {
  return {
    time,
    version,
    patches: patches.filter(({ path }) => path[0] === 'game'),
    facts,
    by: input.kind === 'command' ? { seat: input.seat, bot: isAutomatic(input) } : undefined,
  };
}

/** A replay file in pieces, so that no one step of making or sending it is long. Nothing if the game never began. */
export async function replayOf(
  store: Store,
  table: StoredTable,
  game: Game,
  pause: Pause,
): Promise<Buffer[] | undefined> {
  const [written, sorted]: [Buffer[], Buffer[]] = [[], []];
  const playedByPeople = new Set<number>();
  await pause();
  for await (const page of pagesOfEntries(store, table.id, game, 0, pause))
    for (let at = 0; at < page.length; at += STEPS_AT_ONCE) {
      await pause();
      const steps = page
        .slice(at, at + STEPS_AT_ONCE)
        .map(stepOf)
        .filter(({ patches, facts }) => patches.length + facts.length > 0);
      if (steps.length === 0) continue;
      for (const { by } of steps) if (by && !by.bot) playedByPeople.add(by.seat);
      const comma = written.length > 0 ? ',' : '';
      written.push(Buffer.from(comma + JSON.stringify(steps).slice(1, -1)));
      sorted.push(Buffer.from(comma + JSON.stringify(steps, withSortedKeys).slice(1, -1)));
    }
  if (written.length === 0) return undefined;

  // The table's own list says who plays each seat now, which may be a bot that only stood in at the end.
  const seats = table.seats.map(
    (held, seat): ListedSeat => ({ ...held, bot: held.bot && !playedByPeople.has(seat) }),
  );
  // The same text as `checksumOf` hashes.
  const hash = createHash('sha256').update(
    `${JSON.stringify([table.game, seats], withSortedKeys).slice(0, -1)},[`,
  );
  for (const piece of sorted) {
    await pause();
    hash.update(piece);
  }
  const head: Omit<Replay, 'steps'> = {
    format: REPLAY_FORMAT,
    formatVersion: REPLAY_VERSION,
    checksum: hash.update(']]').digest('hex'),
    game: table.game,
    seats,
  };
  return [
    Buffer.from(`${JSON.stringify(head).slice(0, -1)},"steps":[`),
    ...written,
    Buffer.from(']}'),
  ];
}
