// Times `transition` alone, warm, on every recorded input, and prints the percentiles.
import { readFileSync } from 'node:fs';
import { range, sum } from '#shared/lists.ts';
import { percentilesOf } from '../percentiles.ts';
import { changesOf, type Recording, replayedVirus } from '../replayed-game.ts';

const [WARM_UP_PASSES, PASSES] = [2, 3];
const recordings: Recording[] = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8'));

function timesOf(recording: Recording): number[] {
  const times: number[] = [];
  let began = performance.now();
  for (const _ of changesOf(replayedVirus, recording)) {
    times.push(performance.now() - began);
    began = performance.now();
  }
  return times;
}

const times = range(WARM_UP_PASSES + PASSES)
  .map(() => recordings.flatMap(timesOf))
  .slice(WARM_UP_PASSES)
  .flat();
console.log(
  JSON.stringify({ ...percentilesOf(times), meanMs: sum(times, (one) => one) / times.length }),
);
