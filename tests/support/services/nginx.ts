import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { tempFolder } from '../folders.ts';
import { pathOf } from '../programs.ts';
import { freePort, Service } from './service.ts';

export const NGINX = {
  commands: ['nginx'],
  setting: 'NGINX_PATH',
  howToInstall: 'on Debian, apt-get install nginx-light',
  folders: ['/usr/sbin'],
};

const SCRATCH = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** The cluster's own configuration, with loopback ports for its names and a folder for its files. */
export async function nginxBefore(ports: number[], edit = (text: string) => text) {
  const [folder, port] = [tempFolder(), await freePort()];
  chmodSync(folder, 0o755);
  const paths = SCRATCH.map((kind) => `${kind}_temp_path ${join(folder, kind)};`).join('\n');
  const text = readFileSync('deploy/nginx.conf', 'utf8')
    .replace(/server(\d):2567/g, (_name, node) => `127.0.0.1:${ports[(node - 1) % ports.length]}`)
    .replace('listen 8080', `listen 127.0.0.1:${port}`)
    .replace('/tmp/nginx.pid', join(folder, 'nginx.pid'))
    .replace('error_log stderr', 'error_log stderr notice')
    .replace('http {', `http {\n${paths}`);
  writeFileSync(join(folder, 'nginx.conf'), edit(text));
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr', '-g', 'daemon off;'];
  const signs = { ready: /start worker process/, stop: 'SIGTERM' };
  // Node gives a child a socket, which cannot be opened as /dev/stderr. Docker gives it a pipe.
  const piped = ['-c', 'exec "$0" "$@" 2> >(cat)', pathOf(NGINX), ...args];
  const service = new Service('bash', piped, signs);
  onTestFinished(() => service.stop());
  await service.start();
  return { url: `http://127.0.0.1:${port}`, service };
}

export async function startNginx(ports: number[], edit?: (text: string) => string) {
  return (await nginxBefore(ports, edit)).url;
}
