import pLimit from 'p-limit';
import { sum } from '#shared/lists.ts';
import { Alarm } from '../engine/clock.ts';
import type { Game } from '../game.ts';
import type { Archiver } from '../journal/archiver.ts';
import { Journal } from '../journal/journal.ts';
import { type Store, type TableRecord, UnreadableSave } from '../journal/store.ts';
import { type Services, Table } from '../table.ts';
import { resumeLoaded } from './opening.ts';
import { OwnedElsewhere, type Ownership } from './ownership.ts';

/** A table that nobody is connected to leaves memory after this long without an input. */
const IDLE_MS = 10 * 60_000;
/** A finished one waits only as long as a seat reservation can. */
const ENDED_IDLE_MS = 20_000;

/** With more, a crowd's tables would all be half read at once, and the first be back no sooner than the last. */
const LOADS_AT_ONCE = 8;

export interface TablesSetup extends Services {
  store: Store;
  games: readonly Game[];
  maxTables: number;
  archiver: Archiver;
}

export class ServerFull extends Error {}

export function gameOf(games: readonly Game[], stored: { game: string }): Game {
  const game = games.find(({ id }) => id === stored.game);
  if (!game) throw new UnreadableSave('newerSave', 'this server does not have its game');
  return game;
}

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
  private readonly closing = new Map<string, Promise<unknown>>();
  private readonly inTurn = pLimit(LOADS_AT_ONCE);
  private isClosed = false;

  constructor(
    private readonly setup: TablesSetup,
    private readonly ownership: Ownership,
  ) {}

  get size(): number {
    return this.loaded.size;
  }

  get connections(): number {
    return sum([...this.loaded.values()], ({ connections }) => connections);
  }

  get isStoreDown(): boolean {
    return [...this.loaded.values()].some(({ ready }) => ready?.storeDown);
  }

  isLoaded(id: string): boolean {
    return this.loaded.has(id);
  }

  gameOf(stored: { game: string }): Game {
    return gameOf(this.setup.games, stored);
  }

  gameNamed(id: string): Game | undefined {
    return this.setup.games.find((game) => game.id === id);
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

  /** Notes the tables held now. What it returns drops those of them that have since been taken. */
  beginAudit(): (owned: ReadonlySet<string>) => void {
    const held = [...this.loaded].filter(([, { ready }]) => ready);
    return (owned) => {
      for (const [id, entry] of held)
        if (!owned.has(id) && this.loaded.get(id) === entry) this.unload(id);
    };
  }

  open(record: TableRecord): Promise<Table> {
    let entry = this.loaded.get(record.id);
    if (!entry) {
      this.makeSpace();
      const idle = new Alarm(this.setup.wall, () => this.unload(record.id));
      const loading: Loaded = {
        table: this.load(record).catch(UnreadableSave.at(record)),
        connections: 0,
        idle,
      };
      loading.table.then(
        (ready) => {
          loading.ready = ready;
          this.keepAlive(record.id);
        },
        () => this.loaded.get(record.id) === loading && this.forget(record.id),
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
    for (const id of [...this.loaded.keys()]) this.unload(id);
    await Promise.all(this.closing.values());
  }

  assertSpace(): void {
    if (this.isClosed || this.loaded.size >= this.setup.maxTables) throw new ServerFull();
  }

  /** A game that exists comes before a table that nobody is at, the first loaded of those first. */
  private makeSpace(): void {
    const full = !this.isClosed && this.loaded.size >= this.setup.maxTables;
    const idle =
      full && [...this.loaded].find(([, { ready, connections }]) => ready && connections === 0);
    if (idle) this.unload(idle[0]);
    this.assertSpace();
  }

  private async load(record: TableRecord): Promise<Table> {
    // The table's last life in memory must have made its last write.
    await this.closing.get(record.id);
    const game = this.gameOf(record);
    const acquire = await this.ownership.acquire(record.id);
    if (!acquire) throw new OwnedElsewhere();
    try {
      const pause = this.setup.background.pauseIn('loads');
      const journal = await this.inTurn(() => Journal.open(this.setup, record.id, game, pause));
      const table = new Table(record, game, journal, this.setup);
      table.listen({
        committed: () => this.keepAlive(record.id),
        diverged: () => this.loaded.get(record.id)?.ready === table && this.unload(record.id),
      });
      await resumeLoaded(table, acquire.tookOver);
      return table;
    } catch (error) {
      // A takeover that failed must be tried again, as its last owner is not yet shut out.
      if (!acquire.tookOver) await this.ownership.release(record.id).catch(() => undefined);
      throw error;
    }
  }

  private keepAlive(id: string): void {
    const entry = this.loaded.get(id);
    if (entry?.connections) entry.idle.clear();
    else entry?.idle.set(entry.ready?.state.status === 'ended' ? ENDED_IDLE_MS : IDLE_MS);
  }

  private forget(id: string): void {
    this.loaded.get(id)?.idle.clear();
    this.loaded.delete(id);
  }

  private unload(id: string): void {
    const entry = this.loaded.get(id);
    if (!entry) return;
    this.forget(id);
    const closed: Promise<unknown> = entry.table
      .then(async (table) => {
        await table.close();
        if (table.state.status === 'ended') this.setup.archiver.archive(table.record);
      })
      .then(() => this.ownership.release(id))
      .catch(() => undefined)
      .then(() => this.closing.get(id) === closed && this.closing.delete(id));
    this.closing.set(id, closed);
  }
}
