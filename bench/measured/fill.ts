// Fills a database through the real journal, with no sockets, and prints the tables' ids.
import { readFileSync } from 'node:fs';
import { openSqliteStore } from '#server/storage/sqlite/sqlite.ts';
import { systemClock } from '#server/table/engine/clock.ts';
import type { Game } from '#server/table/game.ts';
import { newCode } from '#server/table/ids.ts';
import { Journal } from '#server/table/journal/journal.ts';
import { summaryOf } from '#server/table/journal/summary.ts';
import { range, required } from '#shared/lists.ts';
import { versionOf } from '#shared/table/migrations.ts';
import { changesOf, fullLobby, type Recording, replayedVirus, seedOf } from '../replayed-game.ts';

/** Games are played side by side, so the rows of each lie scattered among those of the others. */
const WRITTEN_AT_ONCE = 100;
const DAY_MS = 86_400_000;

const [directory = '', file = '', kind, amount] = process.argv.slice(2);
const game: Game = replayedVirus;
const version = versionOf(game.migrations);
const recordings: Recording[] = JSON.parse(readFileSync(file, 'utf8'));
const played = recordings.map((recording) => ({
  recording,
  history: [...changesOf(game, recording)],
}));
const store = await openSqliteStore(directory);

async function newTable(number: number) {
  const { recording, history } = required(played[number % played.length], 'recording');
  const [id, state] = [newCode('table'), fullLobby(recording)];
  const record = { id, watchId: newCode('watch'), game: game.id, seed: seedOf(recording.number) };
  await store.create(record, summaryOf(game, state), { sequence: 0, version, state }, Date.now());
  return { id, history };
}

/** Those that are under way are spread evenly through their games. */
async function storeGame(number: number): Promise<string> {
  const { id, history } = await newTable(number);
  // The time of day keeps step with the game's, but for the moments that the writing takes.
  const wall = { ...systemClock, now: () => Date.now() - DAY_MS + time };
  let time = 0;
  const journal = await Journal.open({ store, wall }, id, game);
  const steps =
    kind === 'finished' ? history.length : Math.ceil((history.length * ((number % 10) + 0.5)) / 10);
  for (const { input, change } of history.slice(0, steps)) {
    time = change.state.time;
    await journal.commit(input, time, change);
  }
  // An earlier commit may have no archives.
  if (kind === 'finished') await store.archive?.(id, version, async () => undefined);
  return id;
}

/** No game is that long, so one game's steps are stored over and over. */
async function storeLongGame(steps: number): Promise<string> {
  const { id, history } = await newTable(0);
  const summary = summaryOf(game, required(history.at(-1), 'step').change.state);
  const append = (step: number) => {
    const { input, change } = required(history[step % history.length], 'step');
    const entry = {
      sequence: step + 1,
      version,
      time: step,
      savedAt: Date.now(),
      input,
      facts: change.facts,
      patches: change.patches,
    };
    return store.append(id, entry, step === 0 ? { summary } : {});
  };
  for (let step = 0; step < steps; step += 1000)
    await Promise.all(range(1000).map((at) => append(step + at)));
  await store.archive?.(id, version, async () => undefined);
  return id;
}

const ids = kind === 'long' ? [await storeLongGame(Number(amount))] : [];
while (kind !== 'long' && ids.length < Number(amount)) {
  const batch = range(Math.min(WRITTEN_AT_ONCE, Number(amount) - ids.length));
  ids.push(...(await Promise.all(batch.map((number) => storeGame(ids.length + number)))));
}
// What archiving has freed would be used by the next games.
await store.purge();
await store.close();
console.log(JSON.stringify(ids));
