import { expect, test } from 'vitest';
import { startTestServer } from '#tests/support/server.ts';

test('every page is the one document, which is never cached, and assets are cached for good', async () => {
  const server = await startTestServer();
  for (const path of [
    '/',
    '/rules',
    '/rules/zombie-plague',
    '/t/ABC',
    '/t/ABC/watch',
    '/t/%E0',
    '/t/x/y/z',
  ]) {
    const { status, headers, body } = await server.get(path);
    expect([status, headers.get('cache-control')]).toEqual([200, 'no-cache']);
    expect(body).toContain('<title>Stub</title>');
  }
  const asset = await server.get('/assets/main.js');
  expect(asset.body).toBe('export {};');
  expect(asset.headers.get('cache-control')).toContain('immutable');
});

test('the security headers leave plain HTTP on a LAN working', async () => {
  const { headers } = await (await startTestServer()).get('/');
  expect(headers.get('content-security-policy')).toContain("script-src 'self'");
  expect(headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
  expect(headers.get('strict-transport-security')).toBeNull();
});

test('pages, assets, answers and errors all carry the security headers', async () => {
  const server = await startTestServer();
  for (const path of ['/', '/assets/main.js', '/api/tables', '/api/tables/%E0', '/nothing']) {
    const headers = Object.fromEntries((await server.get(path)).headers);
    expect(headers, path).toMatchObject({
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'SAMEORIGIN',
      // The address of a table's page is its invitation.
      'referrer-policy': 'no-referrer',
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-resource-policy': 'same-origin',
      ...(path.startsWith('/api') && { 'cache-control': 'no-store' }),
    });
    expect(headers).not.toHaveProperty('x-powered-by');
    const policy = headers['content-security-policy'];
    expect(policy).toMatch(/default-src 'none'.*frame-ancestors 'self'/);
    expect(policy).not.toMatch(/unsafe|\*|https?:/);
  }
});

test('/metrics counts the tables in Prometheus text', async () => {
  const server = await startTestServer();
  await server.createTable();
  const { headers, body } = await server.get('/metrics');
  expect(headers.get('content-type')).toContain('text/plain');
  expect(body).toMatch(/^virus_lab_tables 1$/m);
});
