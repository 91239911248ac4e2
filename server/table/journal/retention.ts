import type { Pause } from '#server/background.ts';
import type { TableStatus } from '#shared/table/state.ts';
import { Alarm } from '../engine/clock.ts';
import { gameOf, type TablesSetup } from '../lifecycle/tables.ts';
import { readSave } from './save.ts';
import { type InventoryRow, type Store, UnreadableSave } from './store.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const PAGE = 100;
/** A game that has only just ended is still being looked at. */
const ARCHIVE_AFTER_MS = 10 * 60_000;
/** As long as the cookie that a subscription belongs to. */
const SUBSCRIPTION_DAYS = 400;

/** Days after its last input that a table of each kind is deleted, or a group after its last visit. One that is left out never is. */
export type Retention = Partial<Record<'lobby' | 'unfinished' | 'ended' | 'group', number>>;

export const DEFAULT_RETENTION: Retention = { lobby: 7 };

export async function* wholeInventory(store: Store, pause?: Pause): AsyncGenerator<InventoryRow> {
  for (let page = await store.inventory('', PAGE); page.length > 0; ) {
    yield* page;
    await pause?.();
    page = await store.inventory(page.at(-1)?.id ?? '', PAGE);
  }
}

/** Deletes the tables whose time is up and archives finished games, at the start and then every hour. */
export class RetentionSweeper {
  private readonly alarm: Alarm;
  private sweeping: Promise<void> | undefined;
  private stopped = false;
  /** It stays set if a purge fails, so that the next sweep tries again. */
  private owesPurge = false;

  constructor(
    private readonly isLoaded: (id: string) => Promise<boolean>,
    private readonly setup: TablesSetup & { retention: Retention },
  ) {
    this.alarm = new Alarm(setup.wall, () => this.start());
  }

  start(): void {
    this.alarm.set(HOUR_MS);
    this.sweeping ??= this.sweep()
      .then(() => this.sweepPeople())
      .finally(() => this.purge())
      .catch((error: unknown) => this.setup.log.error({ err: error }, 'retention failed'))
      .finally(() => {
        this.sweeping = undefined;
      });
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.alarm.clear();
    await this.sweeping;
  }

  private isDue(status: TableStatus, lastSavedAt: number): boolean {
    const days =
      this.setup.retention[status === 'playing' || status === 'paused' ? 'unfinished' : status];
    return days !== undefined && this.setup.wall.now() - lastSavedAt >= days * DAY_MS;
  }

  private async sweep(): Promise<void> {
    const { store, wall, archiver, background } = this.setup;
    const pause = background.pauseIn('upkeep');
    for await (const row of wholeInventory(store, pause)) {
      const { id, status, lastSavedAt, isArchived } = row;
      if (this.stopped) return;
      if (this.isDue(status, lastSavedAt)) await this.delete(row, pause);
      else if (status === 'ended' && !isArchived && wall.now() - lastSavedAt >= ARCHIVE_AFTER_MS)
        if (!(await this.isLoaded(id)) && (await archiver.archive(row))) this.owesPurge = true;
    }
  }

  private async delete(row: InventoryRow, pause: Pause): Promise<void> {
    const { store, log, games } = this.setup;
    const { id, watchId, status, summary } = row;
    // What cannot be read is left for a person to look at.
    if (!summary) return;
    try {
      await readSave(store, id, gameOf(games, row), pause);
    } catch (error) {
      if (error instanceof UnreadableSave) return;
      throw error;
    }
    if ((await this.isLoaded(id)) || !(await store.delete(id))) return;
    this.owesPurge = true;
    log.info({ table: watchId, status }, 'deleted');
  }

  private async sweepPeople(): Promise<void> {
    const { store, wall, log, retention } = this.setup;
    if (!this.stopped)
      await store.deleteSubscriptionsBefore(wall.now() - SUBSCRIPTION_DAYS * DAY_MS);
    while (retention.group !== undefined && !this.stopped) {
      const idle = await store.groupsIdleSince(wall.now() - retention.group * DAY_MS, PAGE);
      if (idle.length === 0) return;
      for (const id of idle) await store.deleteGroup(id);
      this.owesPurge = true;
      log.info({ groups: idle.length }, 'deleted');
    }
  }

  private async purge(): Promise<void> {
    if (this.owesPurge) await this.setup.store.purge();
    this.owesPurge = false;
  }
}
