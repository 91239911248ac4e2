import { required } from '#shared/lists.ts';
import type { TableStatus } from '#shared/table/state.ts';
import { Alarm } from './clock.ts';
import type { Game } from './game.ts';
import { newCode } from './ids.ts';
import { Journal, summaryOf } from './journal.ts';
import type { TableIds, TableState } from './state.ts';
import type { Store, StoredTable, TableRecord } from './store.ts';
import { type Services, Table } from './table.ts';

/** A table that nobody is connected to leaves memory after this long without an input. */
const IDLE_MS = 10 * 60_000;

export interface TablesSetup extends Services {
  store: Store;
  games: readonly Game[];
  maxTables: number;
  newSeed(): Uint8Array;
}

export class ServerFull extends Error {}

interface Loaded {
  table: Promise<Table>;
  /** The same, once it has loaded. */
  ready?: Table;
  connections: number;
  idle: Alarm;
}

/** The tables that are in memory. Any other is loaded from the store when it is asked for. */
export class Tables {
  private readonly loaded = new Map<string, Loaded>();
  private isClosed = false;

  constructor(private readonly setup: TablesSetup) {}

  get size(): number {
    return this.loaded.size;
  }

  gameNamed(id: string): Game | undefined {
    return this.setup.games.find((game) => game.id === id);
  }

  /** A table that left memory in mid-game is still saved as playing, but will open paused. */
  statusOf({ id, status }: StoredTable): TableStatus {
    return status === 'playing' && !this.loaded.has(id) ? 'paused' : status;
  }

  /** The table, if anyone is connected to it. */
  occupied(id: string): Table | undefined {
    const entry = this.loaded.get(id);
    return entry?.connections ? entry.ready : undefined;
  }

  /** The one that was loaded last comes first. */
  allOccupied(): Table[] {
    return [...this.loaded.keys()].reverse().flatMap((id) => this.occupied(id) ?? []);
  }

  async create(game: Game, state: TableState): Promise<TableIds> {
    this.assertSpace();
    const ids = { id: newCode('table'), watchId: newCode('watch') };
    const record = { ...ids, game: game.id, seed: this.setup.newSeed() };
    const snapshot = { sequence: 0, version: game.version, state };
    await this.setup.store.create(record, summaryOf(state), snapshot);
    await this.open(record);
    return ids;
  }

  async openById(id: string): Promise<Table> {
    return this.open(required(await this.setup.store.find(id), 'table'));
  }

  open(record: TableRecord): Promise<Table> {
    let entry = this.loaded.get(record.id);
    if (!entry) {
      this.assertSpace();
      const idle = new Alarm(this.setup.wall, () => this.unload(record.id));
      const loading: Loaded = { table: this.load(record), connections: 0, idle };
      loading.table.then(
        (ready) => Object.assign(loading, { ready }),
        () => this.forget(record.id),
      );
      this.loaded.set(record.id, loading);
      entry = loading;
    }
    this.keepAlive(record.id);
    return entry.table;
  }

  /** A table stays in memory while anyone is connected to it. */
  countConnection(id: string, change: 1 | -1): void {
    const entry = this.loaded.get(id);
    if (entry) entry.connections += change;
    this.keepAlive(id);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.allSettled([...this.loaded.keys()].map((id) => this.unload(id)));
  }

  private assertSpace(): void {
    if (this.isClosed || this.loaded.size >= this.setup.maxTables) throw new ServerFull();
  }

  private async load(record: TableRecord): Promise<Table> {
    const game = required(this.gameNamed(record.game), `game ${record.game}`);
    const journal = await Journal.open(this.setup.store, record.id, game);
    const table = new Table(record, game, journal, this.setup);
    table.listen({ committed: () => this.keepAlive(record.id), closed: () => undefined });
    if (table.state.status === 'playing' || table.state.dropped.length > 0) {
      // Nobody is watching yet, so the clock must not run until the host says so.
      const answer = await table.submit(() => ({ kind: 'halt' }));
      if (!answer.ok) await table.close().then(() => Promise.reject(new Error(answer.message)));
    }
    return table;
  }

  private keepAlive(id: string): void {
    const entry = this.loaded.get(id);
    if (entry?.connections) entry.idle.clear();
    else entry?.idle.set(IDLE_MS);
  }

  private forget(id: string): void {
    this.loaded.get(id)?.idle.clear();
    this.loaded.delete(id);
  }

  private async unload(id: string): Promise<void> {
    const entry = this.loaded.get(id);
    this.forget(id);
    await (await entry?.table)?.close();
  }
}
