// Writes dist/cli.js, the server, and dist/client, which it serves.
import { chmod, rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { clientBundle, serverBundle } from './bundles.js';
import { writeLicences } from './licences.js';

await rm('dist', { recursive: true, force: true });
const builds = await Promise.all([build(serverBundle('dist')), build(clientBundle('dist'))]);
await writeLicences('dist/LICENSES.txt', builds);
await chmod('dist/cli.js', 0o755);
