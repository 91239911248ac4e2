import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { thawed } from '#tests/saves/frozen.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { IS_ROOT, ordinaryOwnerOf } from '#tests/support/users.ts';
import { bundledCommand, expectOneLine } from './command.ts';

const { run, serve } = bundledCommand();
const FILES = ['server.lock', 'virus-lab.sqlite', 'virus-lab.sqlite-shm', 'virus-lab.sqlite-wal'];
const ALL_PRIVATE = FILES.map((name) => `${name} 600`);

const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);
const modesIn = (folder) =>
  readdirSync(folder).map((name) => `${name} ${modeOf(join(folder, name))}`);

/** A data directory of a user whom permissions bind, as they do not bind root. */
function ordinaryDirectory() {
  const directory = tempFolder();
  const { uid, gid } = ordinaryOwnerOf(directory);
  const loads = spawnSync(process.execPath, [resolve('package.json')], { uid, gid }).status === 0;
  // In a checkout that only root can enter, that user is allowed to read everywhere.
  const reading = ['--inh-caps', '--ambient-caps'].map((flag) => `${flag}=+dac_read_search`);
  const ids = [`--reuid=${uid}`, `--regid=${gid}`, '--clear-groups'];
  const through = ['setpriv', '--securebits=+no_setuid_fixup', ...ids, ...reading];
  const user = loads ? { uid, gid } : { through };
  return { directory, flags: ['--data-dir', directory], uid, user };
}

describe.skipIf(process.platform === 'win32')('the files of a data directory', () => {
  test('are private under any umask, and are made so if they were not', async () => {
    const [directory, other] = [tempFolder(), tempFolder()];
    const flags = ['--data-dir', directory];
    const under = (umask) => ({ through: ['/bin/sh', '-c', `umask ${umask}; exec "$@"`, 'sh'] });
    chmodSync(directory, 0o755);
    const first = await serve(flags, {}, under('000'));
    await first.api.createTable();
    expect(modesIn(directory)).toEqual(ALL_PRIVATE);
    await first.stop('SIGKILL');

    for (const name of FILES) chmodSync(join(directory, name), 0o666);
    await serve(flags);
    expect(modesIn(directory)).toEqual(ALL_PRIVATE);

    await run(['backup', join(other, 'copy'), ...flags], {}, under('000'));
    await run(['restore', join(other, 'copy'), '--data-dir', other], {}, under('277'));
    expect(modesIn(other)).toEqual(['copy 600', 'virus-lab.sqlite 600']);
  });

  test('end the server in one line if any is read-only, and stay as they are', async () => {
    const { directory, flags, user } = ordinaryDirectory();
    await (await serve(flags, {}, user)).stop('SIGKILL');
    for (const path of [directory, ...FILES.map((name) => join(directory, name))]) {
      const { mode } = statSync(path);
      chmodSync(path, 0o555);
      const result = await run(flags, {}, user);
      expect(modeOf(path)).toBe('555');
      chmodSync(path, mode);
      expectOneLine(result, `${path} cannot be written`, 'read-only', 'chmod');
    }
  });

  test.runIf(IS_ROOT)('end the server in one line if root has the database', async () => {
    const { directory, flags, user } = ordinaryDirectory();
    const path = join(directory, 'virus-lab.sqlite');
    writeFileSync(path, thawed('virus-lab.sqlite'), { mode: 0o644 });
    expectOneLine(await run(flags, {}, user), `${path} cannot be written`, 'user 0', 'chown');
  });

  test.runIf(IS_ROOT)('stay their owner’s when root restores, lists and backs up', async () => {
    const { directory, flags, uid, user } = ordinaryDirectory();
    const [old, copy] = ['old', 'copy'].map((name) => join(tempFolder(), name));
    writeFileSync(old, thawed('virus-lab.sqlite', '0.3.0'));
    for (const args of [['restore', old], ['tables'], ['backup', copy]])
      expect((await run([...args, ...flags])).code).toBe(0);
    expect(FILES.map((name) => statSync(join(directory, name)).uid)).toEqual(FILES.map(() => uid));
    await (await serve(flags, {}, user)).api.createTable();
  });

  test('end the server in one line if the lock cannot be used', async () => {
    const directory = tempFolder();
    const lock = join(directory, 'server.lock');
    writeFileSync(lock, 'Somebody’s notes. '.repeat(20));
    expectOneLine(await run(['--data-dir', directory]), `${lock} cannot be locked`);
    expect(readdirSync(directory)).toEqual(['server.lock']);
  });
});
