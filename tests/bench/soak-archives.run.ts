import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { DATABASE_FILE, openSqliteStore } from '#server/storage/sqlite/sqlite.ts';
import { range } from '#shared/lists.ts';
import { thawed } from '#tests/saves/frozen.ts';
import { bundledCommand } from '#tests/server/commands/command.ts';
import { journalOf } from '#tests/server/recovery/audit.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { inDatabase, runSql } from '#tests/support/tally-table.ts';

const KILLS = 30;
const { serve, run } = bundledCommand();

test(`${KILLS} kills during the first sweep leave every game whole`, {
  timeout: 3_600_000,
}, async () => {
  const archivedAtKill = [];
  for (const kill of range(KILLS)) {
    const dataDirectory = tempFolder();
    const flags = ['--data-dir', dataDirectory];
    writeFileSync(join(dataDirectory, DATABASE_FILE), thawed(DATABASE_FILE, '0.4.0'));
    // It is migrated, and its games are made old enough to be archived.
    await (await openSqliteStore(dataDirectory)).close();
    runSql({ dataDirectory }, 'update journal set saved_at = 1');
    const column = (query) => inDatabase(dataDirectory, (all) => all.prepare(query).pluck().all());
    const ended = column("select id from tables where status = 'ended'");
    const endings = () =>
      ended.map((id) => journalOf(dataDirectory, id)).map((rows) => [rows.length, rows.at(-1)]);
    const before = endings();

    const { stop } = await serve([...flags, '--retention', 'lobby=never']);
    await setTimeout(kill * 12);
    await stop('SIGKILL');
    archivedAtKill.push(column('select count(*) from archives')[0]);
    expect(endings()).toEqual(before);
    expect((await run(['tables', '--check', '--json', ...flags])).stdout).not.toContain('"fault"');
  }
  console.log(`Archives written at each kill: ${archivedAtKill.join(' ')}`);
  expect(new Set(archivedAtKill).size).toBeGreaterThan(2);
});
