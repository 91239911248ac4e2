import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SEAT_CODE_MINUTES, showCode } from '#shared/table/codes.ts';
import { DISMISSALS } from '#shared/table/protocol.ts';
import { add } from '#tests/support/tally.ts';
import {
  failed,
  OK,
  tallyGame,
  tallyLobby,
  tallyTrio,
  unreliableStore,
} from '#tests/support/tally-table.ts';

const UNKNOWN = failed(404, 'unknownSeatCode');
const redeem = (server, code) => server.post('/api/transfers', { code });

async function codeFor(server, id, token) {
  const { status, body } = await server.post(`/api/tables/${id}/transfers`, { token });
  expect(status).toBe(201);
  return body.code;
}

test('a code moves a seat with its secrets, and shuts the old device out', async () => {
  const { server, id, guestToken, guest } = await tallyGame();
  const code = await codeFor(server, id, guestToken);
  expect(await guest.play({ type: 'roll' }, 'round 1')).toEqual(OK);
  const { body } = await redeem(server, showCode(code).toLowerCase());
  expect(await guest.closed).toBe(DISMISSALS.movedToAnotherDevice);

  const moved = await server.connect(body.id, body.token);
  expect([body.id, moved.seat]).toEqual([id, guest.seat]);
  expect(await moved.play(add(1), 'round 1')).toEqual(OK);
  for (const route of ['connections', 'transfers']) {
    const answer = await server.post(`/api/tables/${id}/${route}`, { token: guestToken });
    expect(answer).toMatchObject(failed(401, 'wrongToken'));
  }
});

test('a code works once, though two devices try it at once', async () => {
  const { server, id, token } = await tallyLobby();
  const link = `${server.url}/seat#${await codeFor(server, id, token)}`;
  const answers = await Promise.all([redeem(server, link), redeem(server, link)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 404]);
  expect(await redeem(server, link)).toMatchObject(UNKNOWN);
  const moved = await server.connect(id, answers.find(({ body }) => body.token).body.token);
  expect(await moved.ask('start')).toEqual(OK);
});

test('a code is good for ten minutes, and until the seat gets a newer one', async () => {
  const { server, wall, id, token, guestToken } = await tallyLobby();
  const replaced = await codeFor(server, id, token);
  const codes = [await codeFor(server, id, token), await codeFor(server, id, guestToken)];
  expect(await redeem(server, replaced)).toMatchObject(UNKNOWN);
  wall.advance(SEAT_CODE_MINUTES * 60_000 - 1);
  expect((await redeem(server, codes[0])).status).toBe(200);
  wall.advance(1);
  expect(await redeem(server, codes[1])).toMatchObject(UNKNOWN);
});

test('a code follows its player when seats move up, and dies with a removal', async () => {
  const { server, id, guestToken, thirdToken, host } = await tallyTrio();
  const codes = [await codeFor(server, id, guestToken), await codeFor(server, id, thirdToken)];
  await host.ask('remove', { seat: 1 });
  expect(await redeem(server, codes[0])).toMatchObject(UNKNOWN);
  const moved = await server.connect(id, (await redeem(server, codes[1])).body.token);
  expect(moved.table.seats[moved.seat.seat].name).toBe('Alan');
});

test('nothing but a seat code moves a seat', async () => {
  const { server, id, watchId, token } = await tallyLobby();
  await codeFor(server, id, token);
  for (const code of ['', '00000-00000', id, watchId, token]) {
    expect(await redeem(server, code)).toMatchObject(UNKNOWN);
  }
  expect(await redeem(server, 7)).toMatchObject(failed(400, 'badRequest'));
});

test('a move that could not be saved leaves the code good', async () => {
  const store = unreliableStore();
  const { server, id, token } = await tallyLobby(store);
  const code = await codeFor(server, id, token);
  store.down = true;
  expect(await redeem(server, code)).toMatchObject(failed(503, 'storeDown'));
  store.down = false;
  expect((await redeem(server, code)).status).toBe(200);
});

test('a code outlasts a restart, though no file holds it', async () => {
  const { server, id, token } = await tallyLobby();
  const code = await codeFor(server, id, token);
  const files = readdirSync(server.dataDirectory).map((name) => join(server.dataDirectory, name));
  expect(files.filter((file) => readFileSync(file).includes(code))).toEqual([]);
  expect((await redeem(await server.restart(), code)).status).toBe(200);
});
