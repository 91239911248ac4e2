import { Worker } from 'node:worker_threads';
import type { CompiledQuery } from 'kysely';
import type { Write } from '../write.ts';

export interface Settings {
  path: string;
  /** How long to wait for a lock, in milliseconds. */
  timeout: number;
}

export interface WriteJob {
  id: number;
  kind: 'write';
  statements: Pick<CompiledQuery, 'sql' | 'parameters'>[];
}

export type Job = WriteJob | { id: number; kind: 'purge' };

export interface Outcome {
  ids: number[];
  failure?: { message: string; code?: string };
}

/** Every bundle that holds this file has the worker beside it, under the same name. */
const WORKER = new URL('sqlite-worker.js', import.meta.url);

/** The main thread's end of the worker that does all of SQLite's writing. */
export class SqliteWriter {
  private worker: Worker | undefined;
  private lastId = 0;
  private readonly unsent: Job[] = [];
  private readonly unanswered = new Map<number, (error?: Error) => void>();
  private readonly underWay = new Set<Promise<void>>();
  private closing: Promise<void> | undefined;

  constructor(private readonly settings: Settings) {}

  readonly write: Write = async (queries) => {
    const statements = queries.map((query) => {
      const { sql, parameters } = query.compile();
      return { sql, parameters };
    });
    return this.ask({ id: ++this.lastId, kind: 'write', statements });
  };

  purge(): Promise<void> {
    return this.ask({ id: ++this.lastId, kind: 'purge' });
  }

  /** What was asked before is finished first. */
  close(): Promise<void> {
    this.closing ??= Promise.allSettled(this.underWay).then(async () => {
      const { worker } = this;
      worker?.postMessage('close');
      if (worker) await new Promise((resolve) => worker.once('exit', resolve));
    });
    return this.closing;
  }

  private ask(job: Job): Promise<void> {
    if (this.closing) return Promise.reject(new Error('the store is closed'));
    const asked = new Promise<void>((resolve, reject) => {
      this.unanswered.set(job.id, (error) => (error ? reject(error) : resolve()));
    }).finally(() => this.underWay.delete(asked));
    this.underWay.add(asked);
    // What comes in one turn of the event loop travels together, and so shares a commit.
    if (this.unsent.push(job) === 1) setImmediate(() => this.send());
    return asked;
  }

  private send(): void {
    const jobs = this.unsent.splice(0);
    if (jobs.length === 0) return;
    try {
      this.worker ??= this.start();
      this.worker.postMessage(jobs);
    } catch (cause) {
      const ids = jobs.map(({ id }) => id);
      this.settle(ids, new Error('the thread that writes could not be reached', { cause }));
    }
  }

  /** If it dies, all that waits is refused, and the next write starts another. */
  private start(): Worker {
    let reason = 'it was stopped';
    // Node would close a dead worker's descriptors, and with them the main thread's locks.
    return new Worker(WORKER, { workerData: this.settings, trackUnmanagedFds: false })
      .on('message', ({ ids, failure }: Outcome) =>
        this.settle(ids, failure && Object.assign(new Error(failure.message), failure)),
      )
      .on('error', (error) => {
        reason = error.message;
      })
      .on('exit', () => {
        this.worker = undefined;
        this.unsent.length = 0;
        this.settle(
          [...this.unanswered.keys()],
          new Error(`the thread that writes ended: ${reason}`),
        );
      });
  }

  private settle(ids: number[], error: Error | undefined): void {
    for (const id of ids) {
      this.unanswered.get(id)?.(error);
      this.unanswered.delete(id);
    }
  }
}
