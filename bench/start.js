// Bundles the benchmark and its three servers from the source, as the product is, and runs it.
import { build } from 'esbuild';

const PROGRAMS = ['main', 'servers/ours', 'servers/peer', 'servers/bare'];
/** The store looks for its worker beside the bundle that holds it. */
const WORKERS = ['sqlite-worker', 'servers/sqlite-worker'];

await build({
  entryPoints: [
    ...PROGRAMS.map((out) => ({ in: `bench/${out}.ts`, out })),
    ...WORKERS.map((out) => ({ in: 'server/storage/sqlite/sqlite-worker.js', out })),
  ],
  outdir: 'bench/dist',
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20',
  format: 'esm',
});
await import(new URL('dist/main.js', import.meta.url).href);
