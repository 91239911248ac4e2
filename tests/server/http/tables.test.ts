import { describe, expect, test } from 'vitest';
import { range } from '#shared/lists.ts';
import { NAME_LIMIT } from '#shared/table/text.ts';
import { startTestServer } from '#tests/support/server.ts';
import { failed, startTwo, tallyServer } from '#tests/support/tally-table.ts';

describe('POST /api/tables', () => {
  test('seats the caller as host of a lobby, with the options filled in', async () => {
    const server = await startTestServer();
    const made = await server.post('/api/tables', {
      game: 'virus',
      name: '  Ada \n L ',
      options: { level: 2 },
    });
    const text = expect.any(String);
    expect(made.status).toBe(201);
    expect(made.body).toEqual({ id: text, watchId: text, token: text });

    const host = await server.connect(made.body.id, made.body.token);
    expect(host.seat).toEqual({ seat: 0 });
    expect(host.board).toBeUndefined();
    expect(host.table).toMatchObject({ game: 'virus', status: 'lobby', host: 0, seatLimit: 4 });
    expect(host.table.seats).toEqual([
      {
        name: 'Ada L',
        avatar: 0,
        ready: false,
        bot: false,
        standIn: false,
        connected: true,
        dropped: false,
        dropPauses: 0,
      },
    ]);
    expect(JSON.parse(host.table.options)).toMatchObject({ level: 2, heroCombat: false });
  });

  test.for([
    ['unknownGame', { game: 'chess' }],
    ['badRequest', { game: undefined }],
    ['badRequest', { name: 7 }],
    ['badRequest', { botPace: 'slow' }],
    ['badRequest', { listed: 'yes' }],
    ['badName', { name: ' \u200b ' }],
    ['badName', { name: 'x'.repeat(NAME_LIMIT + 1) }],
    ['badOptions', { options: { level: 4 } }],
    ['badOptions', { options: { levle: 2 } }],
    ['badOptions', { options: 'hard' }],
  ])('answers 400 %s to %j', async ([code, fields]) => {
    const server = await startTestServer();
    const answer = await server.post('/api/tables', { game: 'virus', name: 'Ada', ...fields });
    expect(answer).toMatchObject(failed(400, code));
  });

  test('answers 503 when the server holds all the tables that it may', async () => {
    const server = await startTestServer({ maxTables: 1 });
    await server.createTable();
    const answer = await server.post('/api/tables', { game: 'virus', name: 'Ada' });
    expect(answer).toMatchObject(failed(503, 'serverFull'));
  });

  test.for([
    [true, [201, 429]],
    [false, [201]],
  ])('with the rate limit %s, 130 tables in a row are answered %j', async ([rateLimit, seen]) => {
    const { server } = await tallyServer({ rateLimit });
    const statuses = new Set();
    for (const _ of range(130)) {
      statuses.add((await server.post('/api/tables', { game: 'tally', name: 'Ada' })).status);
    }
    expect([...statuses]).toEqual(seen);
  });
});

describe('GET /api/tables', () => {
  test('describes a table by either id, with its taken seats only', async () => {
    const { server } = await tallyServer();
    const { id, watchId, token } = await server.createTable({ game: 'tally' });
    await (await server.connect(id, token)).ask('addBot');
    const seats = [
      { name: 'Ada', bot: false },
      { name: expect.any(String), bot: true },
    ];
    for (const key of [id, watchId]) {
      const { status, body } = await server.get(`/api/tables/${key}`);
      expect([status, body]).toEqual([200, { game: 'tally', status: 'lobby', seats }]);
    }
  });

  test('lists only listed tables, and gives the invitation only for a lobby', async () => {
    const { server } = await tallyServer();
    await server.createTable({ game: 'tally' });
    const lobby = await server.createTable({ game: 'tally', listed: true });
    const started = await startTwo(server, { listed: true });
    const { body } = await server.get('/api/tables');
    expect(Object.fromEntries(body.map(({ id, status }) => [id, status]))).toEqual({
      [lobby.id]: 'lobby',
      [started.watchId]: 'playing',
    });
    expect(JSON.stringify(body)).not.toContain(started.id);
  });
});

test('every route of a table answers 404 to an unknown id', async () => {
  const server = await startTestServer();
  const answers = await Promise.all([
    server.get('/api/tables/NOPE'),
    server.get('/api/tables/NOPE/replay'),
    server.post('/api/tables/NOPE/seats', { name: 'Ada' }),
    server.post('/api/tables/NOPE/connections', {}),
  ]);
  for (const answer of answers) expect(answer).toMatchObject(failed(404, 'unknownTable'));
});
