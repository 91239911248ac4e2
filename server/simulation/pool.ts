import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { range } from '#shared/lists.ts';
import type { GameRecord, Plan } from './play-out.ts';

export interface Batch extends Plan {
  game: string;
  games: number;
  cores: number;
}

/** Each thread takes the next game as it finishes one. */
export async function playAll(
  workerFile: URL,
  batch: Batch,
  onRecord: (record: GameRecord) => void,
): Promise<void> {
  let next = 0;
  const work = async (): Promise<void> => {
    const worker = new Worker(workerFile, { workerData: batch });
    try {
      while (next < batch.games) {
        worker.postMessage(next++);
        const [record] = await once(worker, 'message');
        onRecord(record);
      }
    } finally {
      await worker.terminate();
    }
  };
  await Promise.all(range(Math.min(batch.cores, batch.games)).map(work));
}
