import { statSync } from 'node:fs';
import { join } from 'node:path';
import { DATABASE_FILE, openSqliteStore } from '#server/storage/sqlite/sqlite.ts';
import { systemClock } from '#server/table/engine/clock.ts';
import type { Game } from '#server/table/game.ts';
import { newCode } from '#server/table/ids.ts';
import { Journal } from '#server/table/journal/journal.ts';
import { summaryOf } from '#server/table/journal/summary.ts';
import { range } from '#shared/lists.ts';
import { versionOf } from '#shared/table/migrations.ts';
import { inTurn } from '../clients/replay.ts';
import type { Recording } from '../recording.ts';
import { fullLobby, replayedVirus, seedOf } from '../replayed-game.ts';
import { atOnce } from './at-once.ts';

/** Games are played side by side, so the rows of each lie scattered among those of the others. */
const WRITTEN_AT_ONCE = 100;

/** Fills a database with finished games through the real journal, but with no sockets or rules. */
export async function storeGames(directory: string, recordings: Recording[], count: number) {
  const store = await openSqliteStore(directory);
  const game: Game = replayedVirus;
  const nextRecording = inTurn(recordings);
  const ids = range(count).map(() => newCode('table'));
  await atOnce(WRITTEN_AT_ONCE, ids, async (id) => {
    const { number, history } = nextRecording();
    const state = fullLobby();
    const record = { id, watchId: newCode('watch'), game: game.id, seed: seedOf(number) };
    const snapshot = { sequence: 0, version: versionOf(game.migrations), state };
    await store.create(record, summaryOf(game, state), snapshot, systemClock.now());
    const journal = await Journal.open({ store, wall: systemClock }, id, game);
    for (const { input, change } of history) await journal.commit(input, change.state.time, change);
  });
  await store.close();
  return { ids, diskBytesPerGame: statSync(join(directory, DATABASE_FILE)).size / count };
}
