import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** Whether it is missing, or built for another Node or system, the loader's error names it. */
const ADDON = 'better_sqlite3.node';

/** What to do, if the reason for a failure is that SQLite's addon did not load. */
export function addonAdvice(reason: string): string | undefined {
  if (!reason.includes(ADDON)) return undefined;
  const folder = dirname(createRequire(import.meta.url).resolve('better-sqlite3/package.json'));
  // `npm rebuild` needs other flags for each way of installing, and without them npm 12 skips the
  // script and reports success. A script that is asked for by name always runs.
  return `SQLite's addon is missing, or was not built for this Node (${process.version}). Run "npm run install" in ${folder}`;
}
