import { existsSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { thawed } from '#tests/saves/frozen.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { inDatabase, runSql } from '#tests/support/tally-table.ts';
import { bundledCommand, expectOneLine } from './command.ts';

const command = bundledCommand();

async function serving() {
  const dataDirectory = tempFolder();
  const { api, stop } = await command.serve(['--data-dir', dataDirectory]);
  const table = await api.createTable({ name: 'Zoë' });
  const player = await api.connect(table.id, table.token);
  await player.ask('start');
  const run = (...args) => command.run([...args, '--data-dir', dataDirectory]);
  return { api, stop, dataDirectory, table, player, run };
}

test('a backup made while games are being played restores into a server that plays on', async () => {
  const { api, table, player, run } = await serving();
  const busy = await api.createTable({ botPace: 'instant' });
  const bots = await api.connect(busy.id, busy.token);
  for (const request of ['addBot', 'addBot', 'addBot', 'standIn', 'start']) await bots.ask(request);
  const [file, restored] = [join(tempFolder(), 'backup.sqlite'), join(tempFolder(), 'new')];
  expect(await run('backup', file)).toMatchObject({
    code: 0,
    stdout: `Backed up 2 tables to ${file}\n`,
  });
  expect(statSync(file).mode & 0o077).toBe(0);
  expect((await command.run(['restore', file, '--data-dir', restored])).code).toBe(0);

  const second = await command.serve(['--data-dir', restored]);
  const again = await second.api.connect(table.id, table.token);
  expect([again.board, again.seat]).toEqual([player.board, player.seat]);
  await again.ask('resume');
  expect(
    await again.play({ type: 'acceptRest', prompt: again.seat.view.prompt.id }, 'turn 1'),
  ).toEqual({ ok: true });
  expect((await second.api.connect(busy.id, busy.token)).board.heroes).toHaveLength(4);
});

test('backup and restore write over nothing, and refuse a file that is no whole backup', async () => {
  const { run, dataDirectory } = await serving();
  const folder = tempFolder();
  const [file, text, target] = ['backup', 'text', 'target'].map((name) => join(folder, name));
  await run('backup', file);
  const bytes = readFileSync(file);
  expectOneLine(await run('backup', file), file, 'already exists');
  expect(readFileSync(file).equals(bytes)).toBe(true);
  expectOneLine(await run('restore', file), dataDirectory, 'in the way');

  writeFileSync(text, 'Not a database, but long enough to be looked at as one. '.repeat(9));
  truncateSync(file, bytes.length / 2);
  for (const bad of [text, file, join(folder, 'absent')])
    expectOneLine(await command.run(['restore', bad, '--data-dir', target]), bad);
  expectOneLine(await command.run(['backup', join(folder, 'new'), '--data-dir', target]), target);
  expect(existsSync(target)).toBe(false);
});

test('tables lists every table, names a damaged one, and deletes by any spelling of a code', async () => {
  const { api, table, run, dataDirectory } = await serving();
  const lobby = await api.createTable();
  runSql({ dataDirectory }, `update snapshots set state = '{' where table_id = '${lobby.id}'`);
  const lines = (await run('tables')).stdout.trim().split('\n');
  expect(lines).toEqual([
    expect.stringMatching(/^Invitation +Watch code/),
    expect.stringMatching(
      `^${lobby.id} +${lobby.watchId} +virus +lobby .* damagedSave: its snapshot is damaged$`,
    ),
    expect.stringMatching(`^${table.id} +${table.watchId} +virus +playing .* Zoë$`),
  ]);

  expectOneLine(await run('tables', 'delete', lobby.id, 'NOSUCHTABLE0'), 'NOSUCHTABLE0');
  expect(JSON.parse((await run('tables', '--json')).stdout)).toHaveLength(2);
  expect(
    (await run('tables', 'delete', lobby.id.toLowerCase(), `${api.url}/t/${table.watchId}/watch`))
      .code,
  ).toBe(0);
  expect((await run('tables', 'list')).stdout).toBe('There are no tables.\n');
  expect((await api.get(`/api/tables/${table.id}`)).status).toBe(404);
});

test('a damaged page of the database spoils only the game that lies on it', async () => {
  const dataDirectory = tempFolder();
  const file = join(dataDirectory, 'virus-lab.sqlite');
  writeFileSync(file, thawed('virus-lab.sqlite'));
  const query = "select pageno, pgsize from dbstat where name = 'journal' and pagetype = 'leaf'";
  const { pageno, pgsize } = inDatabase(dataDirectory, (all) => all.prepare(query).all().at(99));
  writeFileSync(file, readFileSync(file).fill(7, (pageno - 1) * pgsize, pageno * pgsize));

  const listed = await command.run(['tables', '--check', '--json', '--data-dir', dataDirectory]);
  const { api } = await command.serve(['--data-dir', dataDirectory, '--retention', 'lobby=never']);
  const outcomes = new Set();
  for (const { id, fault } of JSON.parse(listed.stdout)) {
    const { status, body } = await api.post(`/api/tables/${id}/connections`, {});
    outcomes.add(`${status} ${body.error?.code} ${fault}`);
  }
  expect([...outcomes].sort()).toEqual([
    '200 undefined undefined',
    '409 damagedSave damagedSave: a page of it is damaged',
  ]);
});

test('a database of a newer version is refused in one line, and left as it is', async () => {
  const { stop, run, dataDirectory } = await serving();
  await stop('SIGTERM');
  runSql({ dataDirectory }, "insert into kysely_migration values ('999-later', '2099-01-01')");
  const before = readFileSync(join(dataDirectory, 'virus-lab.sqlite'));
  expectOneLine(await run('serve'), dataDirectory, 'newer version', '999-later');
  const file = join(dataDirectory, 'virus-lab.sqlite');
  expectOneLine(await command.run(['restore', file, '--data-dir', tempFolder()]), 'newer version');
  expect(readFileSync(join(dataDirectory, 'virus-lab.sqlite')).equals(before)).toBe(true);
});

test.each([
  [['--retention', 'lobby=soon'], {}, 'lobby=soon'],
  [['--prot', '80'], {}, '--prot'],
  [['--port', '80\n80'], {}, '80 80'],
  [['tables', 'delete'], {}, 'code'],
  [['tables', 'delte', 'ABC'], {}, 'delte'],
  [['--port', '1', 'tables'], {}, "'tables' must come before"],
  [[], { RETENTION: 'ended=0' }, 'ended=0'],
  [[], { TRUST_PROXY: 'maybe' }, 'maybe'],
  [[], { DATABASE_URL: 'mysql://lab:secret@127.0.0.1/lab' }, 'DATABASE_URL'],
  [[], { REDIS_URL: 'redis://:secret@127.0.0.1' }, 'needs DATABASE_URL'],
  [[], { PUBLIC_ADDRESS: 'node one' }, 'node one'],
])('%j with %j ends in one line that names %s', async (args, variables, culprit) => {
  const result = await command.run(args, variables);
  expectOneLine(result, culprit);
  expect(result.stderr).not.toContain('secret');
});
