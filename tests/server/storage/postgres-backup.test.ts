import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { openPostgresStore } from '#server/storage/postgres/postgres.ts';
import { CHILD_TABLES, SITE_TABLES } from '#server/storage/schema.ts';
import { thawed } from '#tests/saves/frozen.ts';
import { bundledCommand, expectOneLine } from '#tests/server/commands/command.ts';
import { Device } from '#tests/support/device.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { testWith } from '#tests/support/programs.ts';
import { POSTGRES, postgresOfThisFile, query } from '#tests/support/services/postgres.ts';
import { freePort } from '#tests/support/services/service.ts';
import { inDatabase } from '#tests/support/tally-table.ts';

const [command, newDatabase] = [bundledCommand(), postgresOfThisFile()];
const test = testWith(POSTGRES);

function rowsIn(directory: string) {
  const names = ['tables', 'journal', 'snapshots', 'chat', 'transfers'];
  return inDatabase(directory, (database) =>
    // A later version has added a column to the chat.
    names.map((name) =>
      database
        .prepare(`select * from ${name} order by 1, 2`)
        .all()
        .map((row) => ({ player_hash: null, ...row })),
    ),
  );
}

test('an old SQLite backup restores into PostgreSQL, plays there, and comes back whole', async () => {
  const variables = { DATABASE_URL: (await newDatabase()).url };
  const [before, after] = [tempFolder(), tempFolder()];
  const [old, copy] = [join(before, 'virus-lab.sqlite'), join(tempFolder(), 'copy.sqlite')];
  writeFileSync(old, thawed('virus-lab.sqlite'));
  expect((await command.run(['restore', old], variables)).stdout).toMatch(
    /^Restored 12 tables into PostgreSQL at 127/,
  );
  expect(readFileSync(old).equals(thawed('virus-lab.sqlite'))).toBe(true);
  expect((await command.run(['restore', old], variables)).stderr).toContain('already holds tables');

  expect((await command.run(['backup', copy], variables)).code).toBe(0);
  expect((await command.run(['restore', copy, '--data-dir', after])).code).toBe(0);
  expect(rowsIn(after)).toEqual(rowsIn(before));

  const { id, tokens, board } = JSON.parse(thawed('tables.json'))['spy mid-clock'];
  const player = await (await command.serve([], variables)).api.connect(id, tokens[0]);
  expect(player.board).toMatchObject(board);
  expect(await player.ask('resume')).toEqual({ ok: true });
});

test('players’ tables and deleted codes come through a backup of PostgreSQL', async () => {
  const variables = { DATABASE_URL: (await newDatabase()).url };
  const ada = await Device.visit((await command.serve([], variables)).api);
  const [kept, deleted] = [await ada.createTable(), await ada.createTable()];
  await command.run(['tables', 'delete', deleted.id], variables);
  const [copy, directory] = [join(tempFolder(), 'copy.sqlite'), tempFolder()];
  await command.run(['backup', copy], variables);
  await command.run(['restore', copy, '--data-dir', directory]);

  const { api } = await command.serve(['--data-dir', directory]);
  expect(await ada.at(api).yours()).toMatchObject([{ id: kept.id }]);
  expect(
    inDatabase(directory, (all) => all.prepare('select * from deleted_codes').all()),
  ).toHaveLength(2);
});

test('a backup of PostgreSQL copies every table of the database but the cluster’s', async () => {
  const { url } = await newDatabase();
  await (await openPostgresStore(url)).close();
  const all = await query(
    url,
    "select tablename from pg_tables where schemaname = 'public' and tablename not like 'kysely%'",
  );
  expect(all.map(({ tablename }) => tablename).sort()).toEqual(
    ['tables', ...CHILD_TABLES, ...SITE_TABLES, 'nodes', 'owners'].sort(),
  );
});

test('a PostgreSQL of the version before is backed up as it is', async () => {
  const { url } = await newDatabase();
  const { api, stop } = await command.serve([], { DATABASE_URL: url });
  await api.createTable();
  await stop('SIGTERM');
  await query(
    url,
    `drop table player_tables, deleted_codes, wins, archives, invitations, results, daily_games, daily_attempts, groups, group_codes,
       group_members, group_chat, group_tables, player_codes, push_subscriptions;
     alter table chat drop column player_hash; alter table transfers drop column by_host;
     delete from kysely_migration where name > '006'`,
  );
  const { stdout } = await command.run(['backup', join(tempFolder(), 'copy.sqlite')], {
    DATABASE_URL: url,
  });
  expect(stdout).toMatch(/^Backed up 1 table /);
});

test('a database or a Redis that is not there ends in one line, with no password', async () => {
  const nowhere = `lab:secret@127.0.0.1:${await freePort()}`;
  for (const [culprit, variables] of Object.entries({
    DATABASE_URL: { DATABASE_URL: `postgres://${nowhere}/lab` },
    REDIS_URL: { DATABASE_URL: (await newDatabase()).url, REDIS_URL: `redis://${nowhere}` },
  })) {
    const { code, stderr } = await command.run([], variables);
    expect([code, stderr]).toEqual([1, expect.stringMatching(`^error: .*${culprit}.*\n$`)]);
    expect(stderr).not.toContain('secret');
  }
});

test('a database that cannot be written ends the server in one line that says why', async () => {
  const { url } = await newDatabase();
  await command.run(['tables'], { DATABASE_URL: url });
  await query(
    url,
    `create role reader login; create role standby login;
     grant select on all tables in schema public to reader;
     grant all on all tables in schema public to standby;
     alter role standby set default_transaction_read_only = on`,
  );
  const serveAs = (role) => command.run([], { DATABASE_URL: url.replace('virus_lab', role) });
  const [reader, standby] = await Promise.all(['reader', 'standby'].map(serveAs));
  expectOneLine(reader, 'the role reader', 'Grant it insert on');
  expectOneLine(standby, 'it is read-only');
});
