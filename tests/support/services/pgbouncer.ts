import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { tempFolder } from '../folders.ts';
import { pathOf } from '../programs.ts';
import { ordinaryOwnerOf } from '../users.ts';
import { freePort, Service } from './service.ts';

export const PGBOUNCER = {
  commands: ['pgbouncer'],
  setting: 'PGBOUNCER_PATH',
  howToInstall: 'on Debian, apt-get install pgbouncer',
  folders: ['/usr/sbin'],
};

/** Gives the address of the same database through a pooler, which otherwise has its defaults. */
export async function startPgBouncer(url: string, mode: 'session' | 'transaction') {
  const [folder, port, address] = [tempFolder(), await freePort(), new URL(url)];
  const settings = [
    '[databases]',
    `* = host=127.0.0.1 port=${address.port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = trust',
    'auth_file = users.txt',
    `pool_mode = ${mode}`,
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  writeFileSync(join(folder, 'users.txt'), `"${address.username}" ""\n`);
  const signs = { ready: /process up/, stop: 'SIGKILL' };
  const options = { ...ordinaryOwnerOf(folder), cwd: folder };
  const service = new Service(pathOf(PGBOUNCER), ['pgbouncer.ini'], signs, options);
  onTestFinished(() => service.stop());
  await service.start();
  address.port = String(port);
  return address.href;
}
