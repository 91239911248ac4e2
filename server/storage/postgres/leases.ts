import { type Kysely, sql } from 'kysely';
import type { Database } from '../schema.ts';
import { connectPromptly } from './pools.ts';

/** A node that has not been heard from for this long has died, and its tables may be taken. */
const LEASE_SECONDS = 5;
const FORGOTTEN_AFTER_SECONDS = 24 * 3600;

/** All times are the database's, so the nodes' clocks need not agree. */
const secondsAgo = (seconds: number) => sql<number>`extract(epoch from now()) - ${seconds}`;

/** Which nodes are alive and which owns each table, as one node reads and writes it. */
export class Leases {
  private readonly database: Kysely<Database>;
  /** A connection of its own, so that no queue of claims can make this node seem dead. */
  private readonly pulse: Kysely<Database>;

  constructor(
    url: string,
    readonly node: string,
  ) {
    this.database = connectPromptly(url, 2);
    this.pulse = connectPromptly(url, 1);
  }

  /** Says that this node is alive, and gives the tables that are still its own. */
  async renew(): Promise<Set<string>> {
    const heard = { heard_at: secondsAgo(0) };
    await this.pulse
      .insertInto('nodes')
      .values({ id: this.node, ...heard })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(heard))
      .execute();
    const owned = this.pulse.selectFrom('owners').select('table_id');
    const rows = await owned.where('node_id', '=', this.node).execute();
    return new Set(rows.map((row) => row.table_id));
  }

  async liveNodes(): Promise<string[]> {
    return (await this.alive().orderBy('id').execute()).map(({ id }) => id);
  }

  /** By table, for those that a live node owns. */
  async ownersOf(ids: readonly string[]): Promise<Map<string, string>> {
    if (ids.length === 0) return new Map();
    const rows = await this.database
      .selectFrom('owners')
      .selectAll()
      .where('table_id', 'in', ids)
      .where('node_id', 'in', this.alive())
      .execute();
    return new Map(rows.map((row) => [row.table_id, row.node_id]));
  }

  /** Nothing if another live node has it. `tookOver` says that its last owner never gave it up. */
  acquire(id: string): Promise<{ tookOver: boolean } | undefined> {
    const others = this.alive().where('id', '!=', this.node);
    // PostgreSQL leaves `xmax` at 0 in a row that was inserted, and not in one that was updated.
    const tookOver = sql<boolean>`xmax <> 0`.as('tookOver');
    return this.database
      .insertInto('owners')
      .values({ table_id: id, node_id: this.node })
      .onConflict((conflict) =>
        conflict
          .column('table_id')
          .doUpdateSet({ node_id: this.node })
          .where('owners.node_id', 'not in', others),
      )
      .returning(tookOver)
      .executeTakeFirst();
  }

  async release(id: string): Promise<void> {
    const mine = this.database.deleteFrom('owners').where('node_id', '=', this.node);
    await mine.where('table_id', '=', id).execute();
  }

  async forgetTheLongDead(): Promise<void> {
    const { database } = this;
    const longAgo = secondsAgo(FORGOTTEN_AFTER_SECONDS);
    await database.deleteFrom('nodes').where('heard_at', '<', longAgo).execute();
    const known = database.selectFrom('nodes').select('id');
    await database.deleteFrom('owners').where('node_id', 'not in', known).execute();
  }

  /** If the database cannot be told, the lease lapses by itself. */
  async close(): Promise<void> {
    const leaving = this.pulse.deleteFrom('nodes').where('id', '=', this.node);
    await leaving.execute().catch(() => undefined);
    await Promise.all([this.database.destroy(), this.pulse.destroy()]);
  }

  private alive() {
    const nodes = this.database.selectFrom('nodes').select('id');
    return nodes.where('heard_at', '>', secondsAgo(LEASE_SECONDS));
  }
}
