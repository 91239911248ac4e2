import { freeze } from 'immer';
import type { Pause } from '#server/background.ts';
import { isRetired, migrated, versionOf } from '#shared/table/migrations.ts';
import type { Game } from '../game.ts';
import type { TableState } from '../state.ts';
import { patchInPlace } from './patch-in-place.ts';
import { type JournalEntry, type Store, UnreadableSave } from './store.ts';

/** How far back a table is read for its recent facts and command ids. A game has about 2,000. */
const RECALLED_ENTRIES = 5000;

export interface Save {
  /** The version that it was stored in. The state is in the game's own, and each entry in its own. */
  version: number;
  state: TableState;
  entries: JournalEntry[];
}

/** Every entry after one, a page at a time, or a fault if any is missing or is beyond this version of the game. */
export async function* pagesOfEntries(
  store: Store,
  id: string,
  game: Game,
  after: number,
  pause?: Pause,
): AsyncGenerator<JournalEntry[]> {
  for (let last = after; ; ) {
    const page = await store.entriesAfter(id, last);
    if (page.length === 0) return;
    for (const { sequence, version } of page) {
      assertKnown(game, version);
      if (sequence !== ++last) throw new UnreadableSave('damagedSave', `entry ${last} is missing`);
    }
    yield page;
    await pause?.();
  }
}

function assertKnown({ id, migrations }: Game, version: number): void {
  if (version > versionOf(migrations))
    throw new UnreadableSave('newerSave', `it is version ${version} of ${id}`);
}

function upToDate({ migrations }: Game, version: number, state: TableState): TableState {
  const options = migrated(migrations, version, 'options', state.options);
  const game = state.game && { game: migrated(migrations, version, 'state', state.game) };
  return freeze({ ...state, options, ...game }, true);
}

/** Applies the stored patches to the last snapshot, then migrates. It writes nothing. */
export async function readSave(store: Store, id: string, game: Game, pause?: Pause): Promise<Save> {
  await pause?.();
  const { sequence, version, state } = await store.latestSnapshot(id);
  assertKnown(game, version);
  // Entries before the snapshot may be older, as only their facts and command ids are read.
  if (isRetired(game.migrations, version))
    throw new UnreadableSave('olderSave', `it is version ${version} of ${game.id}`);
  const entries: JournalEntry[] = [];
  for await (const page of pagesOfEntries(
    store,
    id,
    game,
    Math.max(0, sequence - RECALLED_ENTRIES),
    pause,
  ))
    entries.push(...page);
  if ((entries.at(-1)?.sequence ?? 0) < sequence)
    throw new UnreadableSave('damagedSave', 'its last entries are missing');
  try {
    const patches = entries.flatMap((entry) => (entry.sequence > sequence ? entry.patches : []));
    patchInPlace(state, patches);
    return { version, entries, state: upToDate(game, version, state) };
  } catch {
    // The error itself might quote a secret.
    throw new UnreadableSave('damagedSave', 'its entries do not apply');
  }
}
