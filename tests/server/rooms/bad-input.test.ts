import { Protocol } from '@colyseus/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '#server/limits.ts';
import { range } from '#shared/lists.ts';
import { add, ROUND_MS } from '#tests/support/tally.ts';
import { OK, refused, savedInputs, tallyGame } from '#tests/support/tally-table.ts';

const SEEDED = { seed: 1, numRuns: 300 };
const junk = fc.anything({ withDate: true, withTypedArray: true, maxDepth: 3 });

/** Runs something against a game, and shows that nothing came of it and that play goes on. */
async function harmless(send) {
  const table = await tallyGame();
  const { server, host, guest } = table;
  const standing = () => [guest.room.state.toJSON(), guest.messages.length, savedInputs(server)];
  const before = standing();
  await send(table);
  await host.clock();
  await guest.clock();
  expect(standing()).toEqual(before);
  expect(await host.play(add(1), 'round 1')).toEqual(OK);
  return table;
}

test('any malformed request or command is refused in words', async () => {
  const commands = fc.oneof(junk, fc.record({ type: fc.constant('add'), amount: fc.string() }));
  const messages = fc.oneof(
    fc.tuple(fc.constant('table'), junk),
    fc.tuple(fc.constant('table'), fc.record({ type: fc.constant('remove'), seat: fc.string() })),
    fc.tuple(fc.constant('say'), junk),
    fc.tuple(fc.constant('command'), junk),
    fc.tuple(fc.constant('command'), fc.record({ id: fc.uuid(), stage: junk, command: commands })),
    fc.tuple(
      fc.constant('command'),
      fc.record({ id: fc.uuid(), stage: fc.constant('round 1'), command: commands }),
    ),
  );
  const { server } = await harmless(({ host }) =>
    fc.assert(
      fc.asyncProperty(messages, async ([type, payload]) => {
        const code = type === 'command' ? 'badCommand' : 'badRequest';
        expect(await host.room.request(type, payload)).toEqual(refused(code));
      }),
      SEEDED,
    ),
  );
  expect(server.logged).toEqual([]);
});

test('a message of an unknown type is ignored, and a request of one is told so', async () => {
  const words = fc.stringMatching(/^[a-z]{1,4}$/).filter((word) => word !== 'say');
  const types = fc.oneof(words, fc.nat(), fc.constant('__proto__'));
  await harmless(({ host }) =>
    fc.assert(
      fc.asyncProperty(types, junk, async (type, payload) => {
        host.room.send(type, payload);
        await expect(host.room.request(type, payload)).rejects.toThrow(/has no onMessage/);
      }),
      { ...SEEDED, numRuns: 50 },
    ),
  );
});

test('a payload that cannot even be unpacked disconnects nobody', async () => {
  const unreadable = new Map([[{}, 'a key that is an object']]);
  await harmless(async ({ host }) => {
    host.room.send('command', unreadable);
    await expect(host.room.request('command', unreadable)).rejects.toThrow(/Invalid property/);
    const header = [Protocol.ROOM_REQUEST, 100, 0xa7, ...Buffer.from('command')];
    for (const bytes of fc.sample(fc.uint8Array(), SEEDED)) {
      host.room.connection.send(Uint8Array.of(...header, ...bytes));
    }
  });
});

test('an illegal command leaves nothing of what the rules had begun', async () => {
  const { host } = await tallyGame();
  await host.play(add(1), 'round 1');
  expect(await host.play(add(9), 'round 1')).toEqual(refused('twice'));
  await host.play({ type: 'roll' }, 'round 1');
  expect([host.board.total, host.facts]).toEqual([1, [{ added: 1 }]]);
});

test('a command meant for an earlier stage is refused', async () => {
  const { wall, host } = await tallyGame();
  wall.advance(ROUND_MS);
  expect(await host.play(add(1), 'round 1')).toEqual(refused('stale'));
  expect(host.board).toMatchObject({ round: 2, total: 0 });
});

test('a flood is refused until time has passed, and slows nobody else', async () => {
  const { wall, host, guest } = await tallyGame({ rateLimit: true });
  const roll = (player) => player.play({ type: 'roll' }, 'round 1');
  const answers = await Promise.all(range(200).map(() => roll(guest)));
  expect(answers.slice(60)).toEqual(range(140).map(() => refused('tooFast')));
  expect(guest.board.rolls).toHaveLength(60);
  expect(await roll(host)).toEqual(OK);
  wall.advance(1000);
  expect(await roll(guest)).toEqual(OK);
});

test('only a frame over the size limit closes a connection, and only its sender’s', async () => {
  const { server, id, guestToken, host, guest } = await tallyGame();
  const padded = (bytes) => guest.play({ type: 'x'.repeat(bytes) }, 'round 1');
  expect(await padded(LIMITS.messageBytes - 200)).toEqual(refused('badCommand'));
  await expect(padded(LIMITS.messageBytes)).rejects.toThrow('closed');
  expect(await guest.closed).toBe(1009);
  await host.until(() => host.table.status === 'paused');
  expect(await host.ask('resume')).toEqual(OK);
  expect(await host.play(add(1), 'round 1')).toEqual(OK);
  expect((await server.connect(id, guestToken)).board.total).toBe(1);
});
