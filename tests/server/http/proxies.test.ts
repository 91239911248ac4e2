import express from 'express';
import { describe, expect, test } from 'vitest';
import { trustSetting } from '#server/http/proxies.ts';
import { LIMITS } from '#server/limits.ts';
import { range } from '#shared/lists.ts';
import { bundledCommand } from '#tests/server/commands/command.ts';
import { testWith } from '#tests/support/programs.ts';
import { rawRequest, UPGRADE } from '#tests/support/raw-http.ts';
import { NGINX, startNginx } from '#tests/support/services/nginx.ts';
import { tallyLobby } from '#tests/support/tally-table.ts';

const { serve } = bundledCommand();
const portOf = (url: string) => Number(new URL(url).port);
const get = (port: number, target: string, headers = {}, from?: string) =>
  rawRequest(port, { method: 'GET', target, headers, from });

describe('origins', () => {
  async function answersTo(headers) {
    const { server, id } = await tallyLobby();
    const { body } = await server.post(`/api/tables/${id}/connections`, {});
    const socket = `/${body.processId}/${body.roomId}?sessionId=${body.sessionId}`;
    return [
      await get(server.port, '/api/tables', headers),
      await get(server.port, socket, { ...UPGRADE, ...headers }),
    ];
  }

  test.for([
    ['https://lab.example', 'lab.example:443'],
    ['http://lab.example', 'lab.example:80'],
    ['https://lab.example', 'LAB.example'],
    ['https://lab.example:8443', 'lab.example:8443'],
    ['https://[2001:db8::1]', '[2001:db8:0::1]:443'],
  ])('the page %s is at home with Host: %s', async ([origin, host]) => {
    expect(await answersTo({ origin, host })).toMatchObject([{ status: 200 }, { status: 101 }]);
  });

  test.for([
    ['https://lab.example', '127.0.0.1:2567', {}],
    ['https://lab.example:8443', 'lab.example', {}],
    ['http://lab.example', 'lab.example:443', {}],
    ['https://lab.example', 'other.example@lab.example', {}],
    ['http://lab.example', 'lab.example', { 'x-forwarded-proto': 'https' }],
  ])('the page %s is refused with Host: %s and %j, by name', async ([origin, host, more]) => {
    const refusal = { status: 403, answer: expect.stringContaining('the Host header') };
    expect(await answersTo({ origin, host, ...more })).toEqual([refusal, refusal]);
  });
});

describe('addresses', () => {
  testWith(NGINX)('with no flag, a proxy on this machine tells visitors apart', async () => {
    const { api } = await serve([]);
    const { id } = await api.createTable();
    const proxy = portOf(await startNginx([portOf(api.url)]));
    const ask = async (from: string, code: string, claimed: string) =>
      (await get(proxy, `/api/tables/${code}`, { 'x-forwarded-for': claimed }, from)).status;

    for (const n of range(LIMITS.perAddress.wrongCodes))
      await ask('127.0.0.2', '000000000000', `192.0.2.${n}`);
    expect(await ask('127.0.0.2', id, '192.0.2.200')).toBe(429);
    expect(await ask('127.0.0.3', id, '127.0.0.2')).toBe(200);
  });

  // No test may leave loopback, so Express is asked about a request that claims to come from afar.
  test.for([
    ['192.0.2.1', '192.0.2.1'],
    ['10.0.0.7', '10.0.0.7'],
    ['::ffff:192.168.1.7', '::ffff:192.168.1.7'],
    ['::1', '198.51.100.9'],
    ['::ffff:127.0.0.1', '198.51.100.9'],
  ])('by default a header sent by %s makes the address %s', ([remoteAddress, address]) => {
    const app = express().set('trust proxy', trustSetting('local'));
    const headers = { 'x-forwarded-for': '203.0.113.5, 198.51.100.9' };
    const request = Object.create(app.request, {
      headers: { value: headers },
      socket: { value: { remoteAddress } },
    });
    expect(request.ip).toBe(address);
  });

  test.for([
    ['local', { 'x-forwarded-for': '192.0.2.1' }, 0],
    ['local', { host: 'localhost:2567' }, 0],
    ['local', { host: 'lab.example' }, 1],
    ['local', { 'x-real-ip': '192.0.2.1' }, 1],
    ['local', { 'x-forwarded-for': '192.0.2.1, 198.51.100.1' }, 1],
    [2, { 'x-forwarded-for': '192.0.2.1, 198.51.100.1' }, 0],
    [0, { 'x-forwarded-for': '192.0.2.1' }, 1],
    [['192.0.2.200'], { 'x-forwarded-for': '192.0.2.1' }, 1],
  ])('trusting %j, requests with %j are logged %i times', async ([trustProxy, headers, times]) => {
    const { server } = await tallyLobby({ trustProxy });
    for (const _ of range(3)) await get(server.port, '/api/tables', headers);
    const line = { msg: expect.stringContaining('--trust-proxy') };
    expect(server.logged).toMatchObject(range(times).map(() => line));
  });
});

describe('/metrics', () => {
  async function statusesWith(flags: string[]) {
    const port = portOf((await serve(flags)).api.url);
    const host = `127.0.0.1:${port}`;
    const requests = {
      direct: [{ host }],
      byName: [{ host: `localhost:${port}` }],
      fromAnother: [{ host }, '127.0.0.2'],
      forwarded: [{ host, 'x-forwarded-for': '127.0.0.1' }],
      throughASilentProxy: [{ host: 'lab.example' }],
    };
    const admitted = [];
    for (const [name, request] of Object.entries(requests)) {
      const { status, answer } = await get(port, '/metrics', ...request);
      if (status === 200) admitted.push(name);
      else expect(answer).toMatch(/^HTTP\/1.1 403.*--metrics-from/s);
    }
    return admitted;
  }

  test.for([
    [[], ['direct', 'byName', 'fromAnother']],
    [['--metrics-from', '127.0.0.2/32, 10.0.0.0/8'], ['fromAnother']],
    [
      ['--metrics-from', 'anyone'],
      ['direct', 'byName', 'fromAnother', 'forwarded', 'throughASilentProxy'],
    ],
  ])('with the flags %j answers %j', async ([flags, admitted]) => {
    expect(await statusesWith(flags)).toEqual(admitted);
  });
});
