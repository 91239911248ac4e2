import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { Api } from '#tests/support/api.ts';
import { browserTest, Visitor } from '#tests/support/browser.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { freePort } from '#tests/support/services/service.ts';

const SOURCE = [
  'client',
  'docs',
  'scripts',
  'server',
  'shared',
  'package.json',
  'tsconfig.base.json',
];
const LONG_WAIT = { timeout: 60_000 };

browserTest('`npm run dev` follows the source, and outlives a mistake in it', async () => {
  const [checkout, port] = [tempFolder(), await freePort()];
  for (const part of SOURCE) cpSync(part, join(checkout, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(checkout, 'node_modules'));
  const edit = (file: string, from: string, to: string) => {
    const path = join(checkout, file);
    writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
  };
  const dev = spawn(process.execPath, ['scripts/dev.js', '--port', `${port}`], { cwd: checkout });
  onTestFinished(async () => void (dev.kill() && (await once(dev, 'exit'))));
  let errors = '';
  dev.stderr.on('data', (text) => {
    errors += text;
  });
  await once(dev.stdout, 'data');

  const api = new Api(`http://127.0.0.1:${port}`);
  const developer = await Visitor.arrive(api.url);
  await developer.sees('Play solo');
  const script = await developer.page.locator('script[src]').evaluate(({ src }) => src);
  expect((await (await fetch(`${script}.map`)).json()).sources).toContainEqual(
    expect.stringMatching(/client\/main\.tsx$/),
  );

  edit('client/shell/home/words.ts', "'Play solo'", "'Play alone");
  await expect.poll(() => errors, LONG_WAIT).toContain('client/shell/home/words.ts');
  edit('client/shell/home/words.ts', "'Play alone", "'Play alone'");
  await developer.sees('Play alone');

  edit('server/http/app.ts', 'There is nothing at this address.', 'Nothing here.');
  const answer = () => api.get('/nowhere').then(({ body }) => body.error.message, String);
  await expect.poll(answer, LONG_WAIT).toBe('Nothing here.');
});
