// Times the loading of stored games alone, warm, and prints the median.
import { virus } from '#server/games/virus/game.ts';
import { openSqliteStore } from '#server/storage/sqlite/sqlite.ts';
import { systemClock } from '#server/table/engine/clock.ts';
import { Journal } from '#server/table/journal/journal.ts';
import { percentilesOf } from '../percentiles.ts';

const [directory = '', ...ids] = process.argv.slice(2);
const store = await openSqliteStore(directory);
const times: number[] = [];
for (const id of ids) {
  const began = performance.now();
  await Journal.open({ store, wall: systemClock }, id, virus);
  times.push(performance.now() - began);
}
await store.close();
console.log(percentilesOf(times.slice(times.length / 2)).medianMs);
