import { Command } from 'commander';
import { GAMES } from '#server/games/index.ts';
import { allHoldings } from '#server/table/retention.ts';
import { readSave } from '#server/table/save.ts';
import { type Holding, type Store, UnreadableSave } from '#server/table/store.ts';
import { gameOf } from '#server/table/tables.ts';
import { readCode } from '#shared/table/codes.ts';
import { asDefault, attempting, dataDirectoryOption, UsageError } from './arguments.ts';
import { keepOf } from './data.ts';

interface Flags {
  dataDir: string;
  json?: boolean;
}

async function withStore(directory: string, work: (store: Store) => Promise<void>): Promise<void> {
  const keep = keepOf(directory);
  keep.assertExists();
  const store = await keep.visit();
  await attempting(`read ${keep.name}`, () => work(store)).finally(() => store.close());
}

/** The save is opened as the server would open it, so that a fault shows here first. */
async function inspect(store: Store, holding: Holding) {
  const { lastSavedAt, ...named } = holding;
  const listed = { ...named, lastPlayed: new Date(lastSavedAt || 0).toISOString() };
  try {
    await store.find(holding.id);
    const { state } = await readSave(store, holding.id, gameOf(GAMES, holding));
    return { ...listed, players: state.seats.map(({ name }) => name) };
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

async function list(store: Store, json: boolean): Promise<void> {
  const tables = [];
  for await (const holding of allHoldings(store)) tables.push(await inspect(store, holding));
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
  const known = new Set<string | undefined>();
  for await (const { id, watchId } of allHoldings(store)) known.add(id).add(watchId);
  const wrong = typed.find((text) => !known.has(readCode(text)?.code));
  if (wrong !== undefined) throw new UsageError(`there is no table ${wrong}`);
  try {
    for (const code of typed.flatMap((text) => readCode(text)?.code ?? [])) {
      await attempting(`delete ${code}`, () => store.delete(code));
      console.log(`Deleted ${code}`);
    }
  } finally {
    await attempting('erase every trace of what was deleted', () => store.purge());
  }
}

export function tablesCommand(): Command {
  const tables = new Command('tables')
    .description('list or delete saved tables, also while the server runs')
    .addOption(dataDirectoryOption());
  asDefault(tables.command('list', { isDefault: true }))
    .description('list every table, the last played first')
    .option('--json', 'print one JSON array')
    .action((_flags, command: Command) => {
      const { dataDir, json = false } = command.optsWithGlobals<Flags>();
      return withStore(dataDir, (store) => list(store, json));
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
