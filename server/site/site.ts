import { asItsGroupAllows } from '#server/groups/tables.ts';
import type { Game } from '#server/table/game.ts';
import type { StoredTable } from '#server/table/journal/store.ts';
import { saveNewTable } from '#server/table/lifecycle/new-table.ts';
import { summaryOnceLoaded } from '#server/table/lifecycle/opening.ts';
import type { TablesSetup } from '#server/table/lifecycle/tables.ts';
import type { TableIds, TableState } from '#server/table/state.ts';
import type { Listing } from '#shared/table/listing.ts';
import type { ListedTable } from './node-api.ts';
import type { Nodes } from './nodes.ts';
import type { ResultOf, TableCall, TermsOf } from './table-calls.ts';

export interface SiteSetup extends TablesSetup {
  newSeed(): Uint8Array;
}

/** The way to any table, whichever node it is on. */
export class Site {
  /** Front pages that ask at once share one round of the nodes. */
  private gathering: Promise<ListedTable[]> | undefined;

  constructor(
    private readonly setup: SiteSetup,
    private readonly nodes: Nodes,
  ) {}

  get isWell(): boolean {
    return this.nodes.isWell;
  }

  async create(game: Game, state: TableState, seed = this.setup.newSeed()): Promise<TableIds> {
    this.nodes.assertOpenForNew();
    const { id, watchId } = await saveNewTable(this.setup, game, state, seed);
    await this.nodes.placeNew(id).catch(async (error: unknown) => {
      // Nobody will get its host's token, and it might be listed.
      await this.setup.store.delete(id).catch(() => undefined);
      throw error;
    });
    return { id, watchId };
  }

  /** The table that the players of another go on to, at the cost of whoever asked for it. */
  async createNext(game: Game, state: TableState, address: string): Promise<TableIds> {
    this.setup.quota.chargeForTable(address);
    return this.create(game, await asItsGroupAllows(this.setup.store, state));
  }

  async ask<Name extends TableCall>(
    { id }: Pick<TableIds, 'id'>,
    call: Name,
    terms: TermsOf<Name>,
  ): Promise<ResultOf<Name>> {
    const host = await this.nodes.hostOf(id);
    return (await host.run(id, call, terms)) as ResultOf<Name>;
  }

  /** Nothing if the table has been deleted. */
  async askById<Name extends TableCall>(
    id: string,
    call: Name,
    terms: TermsOf<Name>,
  ): Promise<ResultOf<Name> | undefined> {
    const stored = await this.setup.store.find(id);
    return stored && this.ask(stored, call, terms);
  }

  async isLoaded(id: string): Promise<boolean> {
    return (await this.nodes.holdersOf([id])).has(id);
  }

  async summariesOnceLoaded<Row extends StoredTable>(rows: readonly Row[]): Promise<Row[]> {
    const playing = rows.filter(({ status }) => status === 'playing');
    const holders = await this.nodes.holdersOf(playing.map(({ id }) => id));
    return rows.map((row) => {
      const game = this.setup.games.find(({ id }) => id === row.game);
      return summaryOnceLoaded(game, row, holders.has(row.id));
    });
  }

  /** A listing is still given when the table's node does not answer. */
  async liveAt(id: string): Promise<Listing['live']> {
    const holder = (await this.nodes.holdersOf([id])).get(id);
    return holder?.live(id).catch(() => undefined);
  }

  occupied(): Promise<ListedTable[]> {
    this.gathering ??= this.gather().finally(() => {
      this.gathering = undefined;
    });
    return this.gathering;
  }

  private async gather(): Promise<ListedTable[]> {
    const apis = await this.nodes.all();
    return (await Promise.all(apis.map((api) => api.occupied().catch(() => [])))).flat();
  }
}
