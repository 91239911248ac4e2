import { applyPatches, enablePatches, freeze } from 'immer';
import { isRetired, migrated, versionOf } from '#shared/table/migrations.ts';
import type { Game } from '../game.ts';
import type { TableState } from '../state.ts';
import { type JournalEntry, type Store, UnreadableSave } from './store.ts';

enablePatches();

/** How far back a table is read for its recent facts and command ids. A game has about 2,000. */
const RECALLED_ENTRIES = 5000;

export interface Save {
  sequence: number;
  /** The version that it was stored in. The state and the entries' facts are in the game's own. */
  version: number;
  state: TableState;
  entries: JournalEntry[];
}

/** Every entry after one, or a fault if any is missing or is beyond this version of the game. */
export async function unbrokenEntries(
  store: Store,
  id: string,
  game: Game,
  after: number,
): Promise<JournalEntry[]> {
  const entries = await store.entriesAfter(id, after);
  for (const [index, { sequence, version }] of entries.entries()) {
    assertKnown(game, version);
    if (sequence !== after + index + 1)
      throw new UnreadableSave('damagedSave', `entry ${after + index + 1} is missing`);
  }
  return entries;
}

function assertKnown({ id, migrations }: Game, version: number): void {
  if (version > versionOf(migrations))
    throw new UnreadableSave('newerSave', `it is version ${version} of ${id}`);
}

function upToDate({ migrations }: Game, { version, state, entries, sequence }: Save): Save {
  const options = migrated(migrations, version, 'options', state.options);
  const game = state.game && { game: migrated(migrations, version, 'state', state.game) };
  return {
    sequence,
    version,
    state: freeze({ ...state, options, ...game }, true),
    entries: entries.map((entry) => ({
      ...entry,
      facts: entry.facts.map((one) => ({
        ...one,
        fact: migrated(migrations, entry.version, 'fact', one.fact),
      })),
    })),
  };
}

/** Applies the stored patches to the last snapshot, then migrates. It writes nothing. */
export async function readSave(store: Store, id: string, game: Game): Promise<Save> {
  const snapshot = await store.latestSnapshot(id);
  assertKnown(game, snapshot.version);
  // Entries before the snapshot may be older, as only their facts and command ids are read.
  if (isRetired(game.migrations, snapshot.version))
    throw new UnreadableSave('olderSave', `it is version ${snapshot.version} of ${game.id}`);
  const entries = await unbrokenEntries(
    store,
    id,
    game,
    Math.max(0, snapshot.sequence - RECALLED_ENTRIES),
  );
  const sequence = entries.at(-1)?.sequence ?? 0;
  if (sequence < snapshot.sequence)
    throw new UnreadableSave('damagedSave', 'its last entries are missing');
  const later = entries.filter((entry) => entry.sequence > snapshot.sequence);
  try {
    const state = applyPatches(
      freeze(snapshot.state, true),
      later.flatMap(({ patches }) => patches),
    );
    return upToDate(game, { sequence, version: snapshot.version, state, entries });
  } catch {
    // The error itself might quote a secret.
    throw new UnreadableSave('damagedSave', 'its entries do not apply');
  }
}
