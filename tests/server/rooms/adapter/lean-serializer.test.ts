import { expect, test } from 'vitest';
import { add } from '#tests/support/tally.ts';
import { startTwo, tallyGame } from '#tests/support/tally-table.ts';
import { serverRoomOf } from './inside.ts';

test('two rooms share their buffers and the description of their schema', async () => {
  const { server, host } = await tallyGame();
  const other = await startTwo(server);
  const [first, second] = [host, other.host].map((player) => serverRoomOf(player)._serializer);
  expect(first.getFullState().buffer).toBe(second.getFullState().buffer);
  expect(first.encoder.encode().buffer).toBe(second.encoder.encode().buffer);
  expect(first.handshake()).toBe(second.handshake());
});

test('a room’s whole state is its own after another room has used the buffer', async () => {
  const { server, host } = await tallyGame();
  const other = await startTwo(server);
  await other.host.play(add(7), 'round 1');
  const wholeState = (player) => Buffer.from(serverRoomOf(player)._serializer.getFullState());
  const own = wholeState(host);
  expect(wholeState(other.host)).not.toEqual(own);
  expect(wholeState(host)).toEqual(own);
});
