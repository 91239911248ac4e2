import { expect, test } from 'vitest';
import { GAMES } from '#server/games/index.ts';
import { LIMITS } from '#server/limits.ts';
import { BUILT_CLIENT } from '#tests/support/browser.ts';
import { lowerLimit } from '#tests/support/limits.ts';
import { startTestServer } from '#tests/support/server.ts';

async function previewAt(server, path, headers = {}) {
  const { body } = await server.send(path, { headers });
  return Object.fromEntries(
    [...body.matchAll(/property="og:(\w+)" content="([^"]*)"/g)].map(([, name, text]) => [
      name,
      text,
    ]),
  );
}

test('an invitation’s preview has its game’s picture, and is the same whatever happens at the table', async () => {
  const server = await startTestServer({ clientDirectory: BUILT_CLIENT, basePath: '/lab' });
  for (const { id: game, title } of GAMES) {
    const { id, watchId, token } = await server.createTable({ game });
    const preview = await previewAt(server, `/t/${id}`);
    expect(preview).toMatchObject({
      title: `A table of ${title}`,
      image: `${server.url}/previews/${game}.jpg`,
    });
    const { headers } = await server.get(`/previews/${game}.jpg`);
    expect([headers.get('content-type'), headers.get('cross-origin-resource-policy')]).toEqual([
      'image/jpeg',
      'cross-origin',
    ]);

    await (await server.connect(id, token)).ask('start');
    expect(await previewAt(server, `/t/${watchId}/watch`)).toEqual(preview);
    expect((await server.get(`/t/${id}`)).body).not.toMatch(new RegExp(`${id}|${watchId}|Ada`));
  }
  expect(
    (await previewAt(server, '/g/00000000000000', { 'x-forwarded-proto': 'https' })).image,
  ).toMatch(/^https:.*virus\.jpg$/);
});

test('previews are no way round the limit on guesses', async () => {
  lowerLimit(LIMITS.perAddress, 'wrongCodes', 2);
  const server = await startTestServer({ rateLimit: true });
  const { id } = await server.createTable({ game: 'necro-virus' });
  const unknown = await previewAt(server, '/t/000000000000');
  await previewAt(server, '/t/000000000001');
  expect(await previewAt(server, `/t/${id}`)).toEqual(unknown);
});
