// Bundles the benchmark and its three servers from the source, as the product is, and runs it.
import { build } from 'esbuild';

await build({
  entryPoints: ['main', 'servers/ours', 'servers/peer', 'servers/bare'].map(
    (name) => `bench/${name}.ts`,
  ),
  outdir: 'bench/dist',
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20',
  format: 'esm',
});
await import(new URL('dist/main.js', import.meta.url).href);
