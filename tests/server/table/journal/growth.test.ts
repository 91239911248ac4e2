import { describe, expect, test } from 'vitest';
import { LIMITS } from '#server/limits.ts';
import { range } from '#shared/lists.ts';
import { REPLAY_LIMITS, readReplay } from '#shared/table/replay-reader.ts';
import { lowerLimit } from '#tests/support/limits.ts';
import { add } from '#tests/support/tally.ts';
import {
  allRows,
  failed,
  OK,
  refused,
  savedInputs,
  seatTwo,
  tallyGame,
  tallyLobby,
} from '#tests/support/tally-table.ts';

const ROLL = { type: 'roll' };
const note = (length: number, sign = 'x') => ({ type: 'note', text: sign.repeat(length) });
const flood = (player, times: number) =>
  Promise.all(range(times).map(() => player.play(ROLL, 'stale')));

describe('refused commands', () => {
  test('stop growing the store, also after a restart', async () => {
    const { server, id, token, host } = await tallyGame();
    await flood(host, LIMITS.perTable.refusals);
    const before = allRows(server, id);
    expect(await flood(host, 500)).toEqual(range(500).map(() => refused('stale')));
    expect(allRows(server, id)).toEqual(before);

    const back = await (await server.restart()).connect(id, token);
    const loaded = allRows(server, id);
    await flood(back, 50);
    expect(allRows(server, id)).toEqual(loaded);
  });

  test('that are not stored still get their first answer again', async () => {
    const { host } = await tallyGame();
    await flood(host, LIMITS.perTable.refusals);
    await host.ask('pause');
    expect(await host.play(ROLL, 'round 1', 'same')).toEqual(refused('paused'));
    await host.ask('resume');
    expect(await host.play(ROLL, 'round 1', 'same')).toEqual(refused('paused'));
  });

  test('never push out an id that was applied', async () => {
    const { server, id, token, host } = await tallyGame();
    await host.play(ROLL, 'round 1', 'once');
    await flood(host, 5500);
    expect(await host.play(ROLL, 'round 1', 'once')).toEqual(OK);
    const back = await (await server.restart()).connect(id, token);
    await back.ask('resume');
    expect(await back.play(ROLL, 'round 1', 'once')).toEqual(OK);
    expect(back.board.rolls).toHaveLength(1);
  });
});

describe('the limit on a game', () => {
  test('is within what a replay file may hold', () => {
    const { steps, bytes } = LIMITS.perTable;
    const around = JSON.stringify({
      time: 2 ** 42,
      version: 99,
      patches: 0,
      facts: 0,
      by: { seat: 15, bot: false },
    });
    expect(steps).toBeLessThanOrEqual(REPLAY_LIMITS.steps);
    // The step that passes the limit is stored whole, and a megabyte is far more than any step.
    expect(bytes + 1e6 + steps * around.length).toBeLessThan(REPLAY_LIMITS.megabytes * 1e6);
  });

  test.for([
    ['steps', 12, () => ROLL],
    ['bytes', 20_000, (n) => note(1000, `${n % 10}`)],
  ])('in %s ends it, across a restart, with a replay that opens', async ([limit, value, move]) => {
    lowerLimit(LIMITS.perTable, limit, value);
    const { server: first, id, token, host } = await tallyGame();
    for (const n of range(5)) expect(await host.play(move(n), 'round 1')).toEqual(OK);
    const server = await first.restart();
    const back = await server.connect(id, token);
    await back.ask('resume');
    const answers = [];
    for (const n of range(6)) answers.push(await back.play(move(5 + n), 'round 1'));
    expect([answers[0], answers.at(-1)]).toEqual([OK, refused('ended')]);
    expect(back.table).toMatchObject({ status: 'ended', cutOff: true });
    const { body } = await server.get(`/api/tables/${id}/replay`);
    expect(readReplay(JSON.stringify(body)).steps).toHaveLength(
      6 + answers.filter(({ ok }) => ok).length,
    );
    expect(await back.ask('rematch')).toEqual(OK);
  });

  test('cannot be reached by one guest’s flood, also across a restart', async () => {
    lowerLimit(LIMITS.perTable, 'steps', 300);
    const { server, id, token, guestToken, guest } = await tallyGame();
    const answers = await Promise.all(range(400).map(() => guest.ask('takeBack')));
    expect(answers.at(-1)).toEqual(refused('flooding'));
    const restarted = await server.restart();
    const host = await restarted.connect(id, token);
    const back = await restarted.connect(id, guestToken);
    expect(await back.ask('takeBack')).toEqual(refused('flooding'));
    await host.ask('resume');
    expect(await host.play(ROLL, 'round 1')).toEqual(OK);
  });

  test('holds for a lobby, and after the end', async () => {
    lowerLimit(LIMITS.perTable, 'steps', 10);
    lowerLimit(LIMITS.perTable, 'afterTheEnd', 5);
    const { server, id, host } = await tallyLobby();
    const answers = await Promise.all(
      range(30).map((n) => host.ask('setAccess', { locked: n % 2 === 0 })),
    );
    expect([answers.at(-1), savedInputs(server).length]).toEqual([refused('tooLong'), 15]);
    expect(await server.get(`/api/tables/${id}/replay`)).toMatchObject(failed(409, 'notStarted'));
  });
});

describe('what one address stores in a day', () => {
  const DAY_MS = 86_400_000;
  const create = (server, address) =>
    server.send('/api/tables', {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(address && { 'x-forwarded-for': address }),
      },
      body: JSON.stringify({ game: 'tally', name: 'Eve' }),
    });

  async function limited() {
    lowerLimit(LIMITS.bytesADay, 'newTables', 20_000);
    lowerLimit(LIMITS.bytesADay, 'play', 40_000);
    return tallyGame({ rateLimit: true });
  }

  test('first stops its new tables, then its play, until the next day, and nobody else’s', async () => {
    const { server, wall, id, token, host } = await limited();
    expect(await host.play(note(10_000), 'round 1')).toEqual(OK);
    expect(await create(server)).toMatchObject(failed(429, 'storedTooMuch'));
    expect((await create(server, '192.0.2.1')).status).toBe(201);
    expect(await host.play(note(10_000, 'y'), 'round 1')).toEqual(OK);

    const before = allRows(server, id);
    for (const answer of [
      await host.play(add(1), 'round 1'),
      await host.ask('pause'),
      await host.say('Hi'),
    ])
      expect(answer).toEqual(refused('storedTooMuch'));
    expect(await server.post(`/api/tables/${id}/connections`, { token })).toMatchObject(
      failed(429, 'storedTooMuch'),
    );
    expect(allRows(server, id)).toEqual(before);

    wall.advance(DAY_MS);
    expect([await host.say('Hi'), (await create(server)).status]).toEqual([OK, 201]);
  });

  test('counts empty tables and chat', async () => {
    const { server } = await limited();
    const { host } = await seatTwo(server);
    for (const _ of range(8)) await host.say('🧪'.repeat(200));
    const statuses = [];
    for (const _ of range(4)) statuses.push((await create(server)).status);
    expect([statuses[0], statuses.at(-1)]).toEqual([201, 429]);
  });

  test('counts its bots, which stop with their game paused', async () => {
    const { wall, host, guest } = await limited();
    await guest.ask('standIn');
    await host.play(note(20_000), 'round 1');
    wall.advance(1000);
    await host.until(() => host.table.status === 'paused');
    expect(host.board.added).toEqual([]);
  });
});
