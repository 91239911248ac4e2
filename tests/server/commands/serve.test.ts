import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CloseCode } from '@colyseus/sdk';
import { expect, test } from 'vitest';
import { DATABASE_FILE } from '#server/storage/sqlite/sqlite.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { startTestServer } from '#tests/support/server.ts';
import { bundledCommand } from './command.ts';

const { run, serve } = bundledCommand();

function oneLine(part: string) {
  const stderr = expect.stringMatching(new RegExp(`^error: .*${part}.*\n$`));
  return { code: 1, stdout: '', stderr };
}

test('with no command it serves on loopback, says where it saves, and stops cleanly', async () => {
  const home = tempFolder();
  const { api, greeting, stop } = await serve([], { HOME: home, LOCALAPPDATA: home });
  const saved = greeting.match(/saved in (.*)/)[1];
  expect(api.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(greeting).toContain('--host 0.0.0.0');
  expect(saved).toContain(home);
  expect(existsSync(join(saved, DATABASE_FILE))).toBe(true);

  const { id, token } = await api.createTable();
  const host = await api.connect(id, token);
  expect(await stop('SIGTERM')).toBe(0);
  expect(await host.closed).toBe(CloseCode.SERVER_SHUTDOWN);
});

test('variables are settings too, and a flag wins over its variable', async () => {
  const DATA_DIR = tempFolder();
  const variables = { DATA_DIR, HOST: 'localhost', BASE_PATH: '/other', MAX_TABLES: '1' };
  const { api } = await serve(['serve', '--base-path', 'lab/'], variables);
  expect(api.url).toMatch(/^http:\/\/localhost:\d+\/lab$/);
  expect(existsSync(join(DATA_DIR, DATABASE_FILE))).toBe(true);
  await api.createTable();
  await expect(api.createTable()).rejects.toThrow('serverFull');
});

test.for([
  [{}, true],
  [{ RATE_LIMIT: 'off' }, false],
])('with %j, whether a flood is refused is %s', async ([variables, limited]) => {
  const { api } = await serve([], variables);
  const { id, token } = await api.createTable();
  const host = await api.connect(id, token);
  const answers = await Promise.all(Array.from({ length: 1000 }, () => host.ask('nonsense')));
  expect(answers.some(({ code }) => code === 'tooFast')).toBe(limited);
});

test('a game of Virus outlives a killed server', async () => {
  const flags = ['--data-dir', tempFolder()];
  const first = await serve(flags);
  const { id, token } = await first.api.createTable();
  const host = await first.api.connect(id, token);
  await host.ask('start');
  const answer = { type: 'answer', prompt: host.seat.view.prompt.id, option: 0 };
  expect(await host.play(answer, 'turn 1')).toEqual({ ok: true });
  const [board, seat] = [host.board, host.seat];
  await first.stop('SIGKILL');

  const back = await (await serve(flags)).api.connect(id, token);
  expect([back.table.status, back.board, back.seat]).toEqual(['paused', board, seat]);
});

test.for([
  [['--port', '70000'], {}, 'whole number from 0 to 65535'],
  [[], { PORT: 'http' }, 'PORT'],
  [[], { RATE_LIMIT: 'maybe' }, 'on, off'],
  [['--data-dir', ''], {}, 'blank'],
  [['--base-path', '/a b'], {}, 'only letters'],
  [['--seed', '1'], {}, 'unknown option'],
  [['play'], {}, "unknown command 'play'"],
])('%j with %j is refused in one line', async ([args, variables, part]) => {
  expect(await run(args, variables)).toEqual(oneLine(part));
});

test('a blank host is refused, not taken for every address', async () => {
  // The bad limit keeps a server from starting if the host were let through.
  expect(await run([], { HOST: '', MAX_TABLES: '0' })).toEqual(oneLine('HOST.*blank'));
});

test('a busy port is reported in one line', async () => {
  const { port } = await startTestServer();
  expect(await run(['--port', String(port)])).toEqual(oneLine(`port ${port}.*EADDRINUSE`));
});

test('a data directory that cannot be used is reported in one line', async () => {
  const file = join(tempFolder(), 'file');
  writeFileSync(file, '');
  expect(await run(['--data-dir', file])).toEqual(oneLine('cannot use the data directory'));
});
