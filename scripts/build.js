// Writes dist/cli.js, the server, and dist/client, which it serves.
import { chmod, rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { clientBundle, serverBundle } from './bundles.js';

await rm('dist', { recursive: true, force: true });
await Promise.all([build(serverBundle('dist')), build(clientBundle('dist'))]);
await chmod('dist/cli.js', 0o755);
