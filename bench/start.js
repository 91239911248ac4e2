// Bundles the benchmark and its servers from the source, as the product is, and runs it.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';

const { before } = parseArgs({ options: { before: { type: 'string' } }, strict: false }).values;
const FOLDER = resolve('bench/dist');

/** The compiler's record of how SQLite was built, if it was built here. */
const SQLITE_FLAGS =
  'node_modules/better-sqlite3/build/Release/.deps/Release/obj.target/sqlite3/gen/sqlite3/sqlite3.o.d';
if (existsSync(SQLITE_FLAGS) && readFileSync(SQLITE_FLAGS, 'utf8').includes(' -O0'))
  console.error(
    'This SQLite was built for CI, without optimising. For true figures, run `npm ci` first.',
  );

/** @param {string} source @param {string} outdir @param {string[]} programs */
function bundle(source, outdir, programs) {
  return build({
    absWorkingDir: source,
    entryPoints: programs.map((name) => `bench/${name}.ts`),
    entryNames: '[name]',
    outdir,
    bundle: true,
    packages: 'external',
    platform: 'node',
    target: 'node20',
    format: 'esm',
  });
}

/** The `virus-lab` command as that source builds it, and beside it the programs that measure the source. */
async function bundleMeasured(/** @type {string} */ source, /** @type {string} */ name) {
  const outdir = `${FOLDER}/${name}`;
  const { serverBundle } = await import(pathToFileURL(`${source}/scripts/bundles.js`).href);
  await build({ ...serverBundle(outdir), absWorkingDir: source });
  await bundle(source, outdir, [
    'servers/ours',
    'measured/fill',
    'measured/loads',
    'measured/transitions',
  ]);
  mkdirSync(`${outdir}/client`);
  writeFileSync(`${outdir}/client/index.html`, '');
}

rmSync(FOLDER, { recursive: true, force: true });
await bundle(resolve('.'), FOLDER, ['main', 'crowd', 'servers/peer', 'servers/bare']);
await bundleMeasured(resolve('.'), 'now');
if (typeof before === 'string') {
  // That commit's product, with today's benchmark and libraries.
  const source = `${FOLDER}/source`;
  mkdirSync(source);
  const parts = ['server', 'shared', 'scripts', 'package.json', 'tsconfig.base.json'];
  const archive = execFileSync('git', ['archive', before, ...parts], { maxBuffer: 2 ** 28 });
  execFileSync('tar', ['-x', '-C', source], { input: archive });
  for (const part of ['servers', 'measured', 'replayed-game.ts', 'usage.ts', 'percentiles.ts'])
    cpSync(`bench/${part}`, `${source}/bench/${part}`, { recursive: true });
  await bundleMeasured(source, 'before');
}
await import(pathToFileURL(`${FOLDER}/main.js`).href);
