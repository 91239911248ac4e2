import { expect, test } from 'vitest';
import { FactFrames } from '#server/rooms/adapter/fact-frames.ts';
import { tallyGame } from '#tests/support/tally-table.ts';
import { serverRoomOf } from './inside.ts';

const FACTS = [
  { fact: { added: 1 }, audience: 'everyone' },
  { fact: { added: 2 }, audience: 'everyone' },
  { fact: { whisperFrom: 0 }, audience: [1] },
];

test('all who are told nothing in private get the same frame', () => {
  const frames = new FactFrames(FACTS);
  expect(frames.frameFor(0)).toBe(frames.frameFor(undefined));
  expect(frames.frameFor(1)).not.toEqual(frames.frameFor(0));
});

test('the SDK reads a frame as a `facts` message', async () => {
  const { guest } = await tallyGame();
  const client = serverRoomOf(guest).clients.get(guest.room.sessionId);
  client.enqueueRaw(new FactFrames(FACTS).frameFor(1));
  await guest.clock();
  expect(guest.received('facts')).toEqual([FACTS.map(({ fact }) => fact)]);
});
