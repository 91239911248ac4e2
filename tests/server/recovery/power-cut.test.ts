// No test can cut the power, so these watch for the syncs that make a cut harmless.
import { spawn } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { bundledCommand } from '#tests/server/commands/command.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { pathOf, testWith } from '#tests/support/programs.ts';
import { OK } from '#tests/support/tally-table.ts';
import { IS_ROOT } from '#tests/support/users.ts';

const STRACE = {
  commands: ['strace'],
  setting: 'STRACE_PATH',
  howToInstall: 'on Debian, apt-get install strace; on Linux only',
};
const YAMA = '/proc/sys/kernel/yama/ptrace_scope';
const mayAttach = IS_ROOT || !existsSync(YAMA) || Number(readFileSync(YAMA)) === 0;
const [command, test] = [bundledCommand(), testWith(STRACE)];

/** Stops the next sync of a file before it begins, until it is released. */
async function holdSync(pid: number, path: string) {
  const calls = 'fsync,fdatasync';
  const inject = `inject=${calls}:delay_enter=600s`;
  const strace = spawn(pathOf(STRACE), ['-fp', pid, '-P', path, '-e', calls, '-e', inject]);
  const release = () => void strace.kill('SIGKILL');
  onTestFinished(release);
  let said = '';
  strace.stderr.on('data', (text) => {
    said += text;
  });
  const hear = (pattern) =>
    new Promise((resolve, reject) => {
      strace.stderr.on('data', () => pattern.test(said) && resolve('held'));
      strace.on('close', () => reject(new Error(`strace ended: ${said}`)));
    });
  await hear(/attached/);
  return { held: hear(/sync\(/), release };
}

/** A frame of SQLite's log gives the database's size only if it ends a commit. */
function commitsIn(log: Buffer): number {
  let commits = 0;
  for (let at = 32; at < log.length; at += 24 + log.readUInt32BE(8))
    if (log.readUInt32BE(at + 4) > 0) commits += 1;
  return commits;
}

test('a command is answered only after the sync of its log, while others are answered and then share one', {
  skip: !mayAttach,
}, async () => {
  const directory = realpathSync(tempFolder());
  const log = join(directory, 'virus-lab.sqlite-wal');
  const { api, child } = await command.serve(['--data-dir', directory]);
  const hosts = [];
  while (hosts.length < 6) {
    const { id, token } = await api.createTable();
    hosts.push(await api.connect(id, token));
    expect(await hosts.at(-1).ask('start')).toEqual(OK);
  }
  let answered = 0;
  const play = (host, id?) =>
    host.play({ type: 'setOrders', keepNewRooms: true }, 'turn 1', id).finally(() => answered++);

  const { held, release } = await holdSync(child.pid, log);
  const first = play(hosts[0], 'the first command');
  expect(await Promise.race([held, first])).toBe('held');
  expect(readFileSync(log).includes('the first command')).toBe(true);
  const commits = commitsIn(readFileSync(log));

  const others = hosts.slice(1).map((host) => play(host));
  for (const host of hosts) await host.clock();
  expect((await api.get('/healthz')).status).toBe(200);
  expect([answered, hosts[0].board.heroes[0].orders.keepNewRooms]).toEqual([0, false]);

  release();
  expect(await Promise.all([first, ...others])).toEqual(hosts.map(() => OK));
  expect(commitsIn(readFileSync(log))).toBe(commits + 1);
});

test('a new database, a backup and a restored database are private at once, and their names are synced', async () => {
  const folder = realpathSync(tempFolder());
  const flags = ['-Dfy', '--seccomp-bpf', '-e', 'openat,fsync,/^(rename|mkdir)', '-z'];
  const through = [pathOf(STRACE), ...flags];
  const made = (name) => `openat\\(.*"${folder}/${name}", [^,]*O_EXCL[^,]*, 0600\\)`;
  const madeFolder = (name) => `mkdir.*"${folder}/${name}", 0700\\)`;
  const synced = (name) => `fsync\\(\\d+<${folder}${name}>\\)`;
  const inOrder = (...calls) => new RegExp(calls.join('[^]*'));
  const traceOf = async (...args) => (await command.run(args, {}, { through })).stderr;

  const data = ['--data-dir', join(folder, 'data')];
  const { stop, log } = await command.serve(data, {}, { through });
  await stop('SIGKILL');
  expect(await log).toMatch(
    inOrder(madeFolder('data'), synced(''), made('data/virus-lab.sqlite'), synced('/data')),
  );
  expect(await traceOf('backup', join(folder, 'copy'), ...data)).toMatch(
    inOrder(made('copy.*partial'), synced('/copy.*partial'), 'rename', synced('')),
  );
  expect(await traceOf('restore', join(folder, 'copy'), '--data-dir', join(folder, 'new'))).toMatch(
    inOrder(madeFolder('new'), synced(''), synced('/new/.*partial'), 'rename', synced('/new')),
  );
});
