import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { afterAll } from 'vitest';
import { pathOf } from '../programs.ts';
import { ordinaryOwnerOf } from '../users.ts';
import { freePort, Service } from './service.ts';

const DEBIAN = '/usr/lib/postgresql';

export const POSTGRES = {
  commands: ['postgres'],
  setting: 'POSTGRES_PATH',
  howToInstall: 'on Debian, apt-get install postgresql',
  folders: existsSync(DEBIAN) ? readdirSync(DEBIAN).map((one) => join(DEBIAN, one, 'bin')) : [],
};

export async function query(url: string, text: string, values: unknown[] = []) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

async function start(folder: string) {
  const [path, port] = [realpathSync(pathOf(POSTGRES)), await freePort()];
  // PostgreSQL refuses to run as root.
  const options = { ...ordinaryOwnerOf(folder), cwd: folder, env: { LC_ALL: 'C' } };
  const making = ['-D', 'data', '-U', 'virus_lab', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  await promisify(execFile)(join(dirname(path), 'initdb'), making, options);
  const args = ['-D', 'data', '-h', '127.0.0.1', '-p', `${port}`, '-k', '', '-F'];
  // SIGQUIT is its way to crash: no connection is told, and it recovers as it starts again.
  const signs = { ready: /ready to accept connections/, stop: 'SIGQUIT' };
  const service = new Service(path, args, signs, options);
  await service.start();
  return { service, address: `postgres://virus_lab@127.0.0.1:${port}` };
}

/** A PostgreSQL for one test file, started when it is first needed. Each call gives an empty database. */
export function postgresOfThisFile() {
  let folder: string | undefined;
  let starting: ReturnType<typeof start> | undefined;
  afterAll(async () => {
    await (await starting)?.service.stop();
    if (folder) rmSync(folder, { recursive: true, force: true });
  });
  return async () => {
    folder ??= mkdtempSync(join(tmpdir(), 'virus-lab-'));
    starting ??= start(folder);
    const { service, address } = await starting;
    const name = `lab_${randomUUID().slice(0, 8)}`;
    await query(`${address}/postgres`, `create database ${name}`);
    return { url: `${address}/${name}`, service };
  };
}
