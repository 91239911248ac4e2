import { cpSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import dockerignore from '@balena/dockerignore';
import { expect, test } from 'vitest';
import { Api } from '#tests/support/api.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { Computer, copyOfSource } from './computer.ts';

const DOCKERFILE = readFileSync('Dockerfile', 'utf8').replaceAll('\\\n', '');
const ignored = dockerignore({ ignorecase: false }).add(readFileSync('.dockerignore', 'utf8'));

/** What follows an instruction, on each line that has it. */
function argumentsOf(instruction: string): string[] {
  return [...DOCKERFILE.matchAll(new RegExp(`^${instruction} (.*)`, 'gm'))].map(([, rest]) => rest);
}

/** The last stage's /app, with the first stage run on the files that Docker would be sent. */
async function buildApp(computer: Computer): Promise<string> {
  const context = copyOfSource((path) => statSync(path).isDirectory() || !ignored.ignores(path));
  await computer.run(argumentsOf('RUN')[0], context);
  const app = tempFolder();
  for (const line of argumentsOf('COPY --from=build')) {
    const sources = line.replaceAll('/app/', '').split(' ');
    const target = sources.pop();
    for (const source of sources) {
      const copy = join(app, target, target.endsWith('/') ? source : '');
      cpSync(join(context, source), copy, { recursive: true, verbatimSymlinks: true });
    }
  }
  return app;
}

test('the Dockerfile’s steps make a server that serves, and passes its health check', async () => {
  const computer = new Computer();
  const command = join(tempFolder(), 'virus-lab');
  symlinkSync(join(await buildApp(computer), 'dist/cli.js'), command);
  const site = new Api(await computer.serve(`NODE_ENV=production ${command}`));

  const script = (await site.get('/')).body.match(/src="(assets\/[^"]+\.js)"/)[1];
  expect((await site.get(`/${script}`)).status).toBe(200);
  expect(await site.createTable()).toHaveProperty('id');
  const check = JSON.parse(argumentsOf('HEALTHCHECK')[0].split('CMD')[1]);
  const words = check.map((word) => `'${word.replaceAll("'", "'\\''")}'`);
  await computer.run(`PORT=${new URL(site.url).port} ${words.join(' ')}`);
});

test('Docker is sent the manual of a game to come, and nothing private or installed', () => {
  const others = ['.env', 'games.sqlite', '.git/config', 'node_modules/ws/index.js', 'dist/cli.js'];
  expect(ignored.filter(['docs/next-game.md', ...others])).toEqual(['docs/next-game.md']);
});

test('both stages have one exact version of Node', () => {
  expect(argumentsOf('ARG')).toEqual([expect.stringMatching(/^NODE_VERSION=\d+\.\d+\.\d+$/)]);
  const pinned = expect.stringMatching(/^node:\$\{NODE_VERSION\}-/);
  expect(argumentsOf('FROM')).toEqual([pinned, pinned]);
});
