import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { COMPOSE } from '#tests/server/cluster/compose.ts';
import { tempFolder } from '../folders.ts';
import { pathOf } from '../programs.ts';
import { freePort, Service } from './service.ts';

export const CADDY = {
  commands: ['caddy'],
  setting: 'CADDY_PATH',
  howToInstall: 'on Debian, apt-get install caddy',
};

/** Compose's command and our Caddyfile, on loopback ports, with certificates that Caddy signs itself. */
export async function startCaddy(domain: string, serverPort: number) {
  const [folder, port, plainPort] = [tempFolder(), await freePort(), await freePort()];
  const local = [
    'local_certs',
    'skip_install_trust',
    'default_bind 127.0.0.1',
    `http_port ${plainPort}`,
    `https_port ${port}`,
  ];
  const text = readFileSync('deploy/Caddyfile', 'utf8')
    .replace(/^\{$/m, `{\n${local.join('\n')}`)
    .replace('server:2567', `127.0.0.1:${serverPort}`);
  writeFileSync(join(folder, 'Caddyfile'), text);

  const [shell, ...args] = COMPOSE.services.caddy.command.map((word) =>
    word
      .replaceAll('$$', '$')
      .replace('/etc/caddy', folder)
      .replace('exec caddy', `exec ${pathOf(CADDY)}`),
  );
  const env = { PATH: process.env.PATH, HOME: folder, XDG_DATA_HOME: folder, DOMAIN: domain };
  const signs = { ready: /certificate obtained successfully/, stop: 'SIGKILL' };
  const service = new Service(shell, args, signs, { env });
  onTestFinished(() => service.stop());
  await service.start();
  const root = readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt'));
  return { port, root, service };
}
