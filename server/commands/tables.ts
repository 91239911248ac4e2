import { Command } from 'commander';
import { GAMES } from '#server/games/index.ts';
import { wholeInventory } from '#server/table/journal/retention.ts';
import { readSave } from '#server/table/journal/save.ts';
import { type InventoryRow, type Store, UnreadableSave } from '#server/table/journal/store.ts';
import { gameOf } from '#server/table/lifecycle/tables.ts';
import { readCode } from '#shared/table/codes.ts';
import { asDefault, dataDirectoryOption, UsageError, withUsageError } from './arguments.ts';
import { dataLocationOf } from './data-location.ts';

interface Flags {
  dataDir: string;
  json?: boolean;
  check?: boolean;
}

async function withStore(directory: string, work: (store: Store) => Promise<void>): Promise<void> {
  const location = dataLocationOf(directory);
  location.assertExists();
  const store = await location.visit();
  await withUsageError(`read ${location.name}`, () => work(store)).finally(() => store.close());
}

/** A game that people may come back to is opened as the server would open it, so that a fault shows here first. */
async function inspect(store: Store, row: InventoryRow, check: boolean) {
  const { id, watchId, game, status, lastSavedAt, summary } = row;
  const listed = {
    id: summary?.invitation ?? id,
    watchId,
    game,
    status,
    lastPlayed: new Date(lastSavedAt || 0).toISOString(),
  };
  try {
    if (!summary) throw new UnreadableSave('damagedSave', `the record of ${watchId} is damaged`);
    const rules = gameOf(GAMES, row);
    if (check || status !== 'ended') await readSave(store, id, rules);
    return { ...listed, players: summary.seats.map(({ name }) => name) };
  } catch (error) {
    if (!(error instanceof UnreadableSave)) throw error;
    return { ...listed, players: [], fault: `${error.code}: ${error.message}` };
  }
}

const HEADINGS = ['Invitation', 'Watch code', 'Game', 'Status', 'Last input, UTC', 'Players'];
const WIDTHS = [12, 12, 13, 7, 16, 0];

function inColumns(cells: string[]): string {
  return cells.map((cell, column) => cell.padEnd(WIDTHS[column] ?? 0)).join('  ');
}

async function list(store: Store, { json, check = false }: Flags): Promise<void> {
  const tables = [];
  for await (const row of wholeInventory(store)) tables.push(await inspect(store, row, check));
  tables.sort((one, other) => other.lastPlayed.localeCompare(one.lastPlayed));
  const lines = tables.map((table) => {
    const { id, watchId, game, status, lastPlayed, players } = table;
    const last = 'fault' in table ? String(table.fault) : players.join(', ');
    return inColumns([id, watchId, game, status, lastPlayed.slice(0, 16), last]);
  });
  const text =
    lines.length > 0 ? [inColumns(HEADINGS), ...lines].join('\n') : 'There are no tables.';
  console.log(json ? JSON.stringify(tables) : text);
}

/** Nothing is deleted unless every code is right. */
async function remove(store: Store, typed: string[]): Promise<void> {
  for (const text of typed)
    if (!(await store.has(readCode(text)?.code ?? '')))
      throw new UsageError(`there is no table ${text}`);
  try {
    for (const code of typed.flatMap((text) => readCode(text)?.code ?? [])) {
      await withUsageError(`delete ${code}`, () => store.delete(code));
      console.log(`Deleted ${code}`);
    }
  } finally {
    await withUsageError('erase every trace of what was deleted', () => store.purge());
  }
}

export function tablesCommand(): Command {
  const tables = new Command('tables')
    .description('list or delete saved tables, also while the server runs')
    .addOption(dataDirectoryOption());
  asDefault(tables.command('list', { isDefault: true }))
    .description('list every table, the last played first')
    .option('--json', 'print one JSON array')
    .option('--check', 'also open the finished games, and mark those that cannot be read')
    .action((_flags, command: Command) => {
      const flags = command.optsWithGlobals<Flags>();
      return withStore(flags.dataDir, (store) => list(store, flags));
    });
  tables
    .command('delete')
    .description('delete tables for good, with their replays and chat')
    .argument('<code...>', 'a table’s code or link')
    .action((codes: string[]) =>
      withStore(tables.opts<Flags>().dataDir, (store) => remove(store, codes)),
    );
  return tables;
}
