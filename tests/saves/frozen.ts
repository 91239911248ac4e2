import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export const FOLDER = 'tests/saves';

/** Each folder here is what one version stored, in a released format. None is ever changed. */
export const VERSIONS = readdirSync(FOLDER).filter((name) => /^\d/.test(name));

export function thawed(name: string, version = VERSIONS[0]): Buffer {
  return gunzipSync(readFileSync(join(FOLDER, version, `${name}.gz`)));
}
