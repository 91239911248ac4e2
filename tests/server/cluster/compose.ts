import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

export const COMPOSE = parse(readFileSync('docker-compose.yml', 'utf8'), { merge: true });

/** A service's variables, as Compose sets them where the shell has none. */
export function environmentOf(service: string) {
  const given = Object.entries(COMPOSE.services[service].environment);
  return Object.fromEntries(
    given.map(([name, value]) => [name, value.replace(/\$\{\w+:-(.*)\}/, '$1')]),
  );
}
