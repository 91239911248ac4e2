import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMPOSE, environmentOf } from './compose.ts';

const services = Object.entries(COMPOSE.services);
const named = (wanted) => services.filter(([, one]) => wanted(one)).map(([name]) => name);
const dockerfile = readFileSync('Dockerfile', 'utf8');

test('with no profile one container runs, and with the cluster’s only nginx is open', () => {
  expect(named(({ profiles }) => profiles.includes(''))).toEqual(['single']);
  const inCluster = ({ profiles }) => profiles.includes('cluster');
  expect(named(inCluster).sort()).toEqual(['nginx', 'postgres', 'redis', 'server1', 'server2']);
  expect(named((one) => inCluster(one) && one.ports)).toEqual(['nginx']);
});

test('with HTTPS only Caddy is open, and the games and certificates are in volumes', () => {
  const withHttps = ({ profiles }) => profiles.includes('https');
  expect(named(withHttps).sort()).toEqual(['caddy', 'server']);
  expect(named((one) => withHttps(one) && one.ports)).toEqual(['caddy']);
  const { caddy, server, single } = COMPOSE.services;
  expect(server.volumes).toEqual(single.volumes);
  expect(caddy.volumes).toContain('certificates:/data');
  expect(caddy.networks).toEqual(expect.arrayContaining(server.networks));
});

test('no variable is required, as Compose would ask for it under every profile', () => {
  expect(JSON.stringify(COMPOSE)).not.toMatch(/(?<!\$)\$\{\w+:?\?/);
});

test.each(services)('%s has a health check, and names only what exists', (_name, service) => {
  expect(service.build ? dockerfile.includes('HEALTHCHECK') : service.healthcheck).toBeTruthy();
  for (const other of Object.keys(service.depends_on ?? {}))
    expect(COMPOSE.services[other].profiles).toEqual(service.profiles);
  for (const [source] of (service.volumes ?? []).map((one) => one.split(':')))
    expect(source.startsWith('.') ? existsSync(source) : source in COMPOSE.volumes).toBe(true);
});

test('there is no default password, and the server does not run as root', () => {
  expect(environmentOf('postgres').POSTGRES_PASSWORD).toBe('');
  expect(environmentOf('server1').PGPASSWORD).toBe('');
  expect(new URL(environmentOf('server1').DATABASE_URL).password).toBe('');
  expect(dockerfile).toMatch(/^USER node$/m);
});
