import { execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { verify } from '#server/storage/sqlite/backup.ts';
import { DATABASE_FILE } from '#server/storage/sqlite/sqlite.ts';
import { commandsUnder } from '#tests/support/documented-commands.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { startTestServer } from '#tests/support/server.ts';
import { COMPOSE } from './compose.ts';

const RECIPES = ['cluster.md', 'installing.md'].flatMap((page) =>
  commandsUnder(page, 'Backing up'),
);
const SERVERS = Object.keys(COMPOSE.services).filter((name) => COMPOSE.services[name].build);

/** Runs the command here, with `container` for its /tmp. A terminal would garble the file, so -T. */
const dockerInto = (container: string) => `#!/bin/sh
[ "$1 $2 $3" = "compose exec -T" ] || exit 64
case "$4" in ${SERVERS.join('|')}) ;; *) exit 65 ;; esac
shift 4
TMPDIR=${container} exec "$@"`;

test.each(RECIPES)('%s gives a fresh, private copy each time, or fails', async (recipe) => {
  const server = await startTestServer();
  const [checkout, container, programs] = [tempFolder(), tempFolder(), tempFolder()];
  cpSync('deploy', join(checkout, 'deploy'), { recursive: true });
  const virusLab = `#!/bin/sh\nexec node ${resolve('dist/cli.js')} "$@"`;
  writeFileSync(join(programs, 'virus-lab'), virusLab, { mode: 0o755 });
  writeFileSync(join(programs, 'docker'), dockerInto(container), { mode: 0o755 });
  const env = { PATH: programs + delimiter + process.env.PATH, DATA_DIR: server.dataDirectory };
  const follow = () => promisify(execFile)('sh', ['-c', recipe], { cwd: checkout, env });
  const file = join(checkout, 'games.sqlite');
  writeFileSync(file, 'an earlier copy, which all could read', { mode: 0o644 });

  for (const tables of [1, 2]) {
    await server.createTable();
    await follow();
    expect(verify(file)).toBe(tables);
    expect(statSync(file).mode & 0o777).toBe(0o600);
  }

  const last = readFileSync(file);
  await server.close();
  writeFileSync(join(server.dataDirectory, DATABASE_FILE), 'No longer a database. '.repeat(50));
  await expect(follow()).rejects.toThrow('error: cannot back up');
  expect(readFileSync(file).equals(last)).toBe(true);
  expect(readdirSync(checkout).sort()).toEqual(['deploy', 'games.sqlite']);
  expect(readdirSync(container)).toEqual([]);
});
