import { createCipheriv } from 'node:crypto';
import { expect, test } from 'vitest';
import { openStream, seedFrom } from '#server/table/engine/random.ts';
import { count, range } from '#shared/lists.ts';

const seed = seedFrom('test');
const words = (random, length) => range(length).map(() => random.below(2 ** 32));

test('a stream is the ChaCha20 key stream that OpenSSL gives for its seed and name', () => {
  const counterAndNonce = Buffer.concat([Buffer.alloc(4), seedFrom('throws').subarray(0, 12)]);
  const bytes = createCipheriv('chacha20', seed, counterAndNonce).update(Buffer.alloc(160));
  const expected = range(40).map((index) => bytes.readUInt32LE(index * 4));
  expect(words(openStream(seed, 'throws', {}), 40)).toEqual(expected);
});

test('a stream opened again draws on from its counter, whatever others have drawn', () => {
  const draws = {};
  const first = words(openStream(seed, 'throws', draws), 21);
  const other = words(openStream(seed, 'decks', draws), 21);
  const rest = words(openStream(seed, 'throws', { ...draws }), 19);
  expect([...first, ...rest]).toEqual(words(openStream(seed, 'throws', {}), 40));
  expect(other.filter((word) => first.includes(word))).toEqual([]);
});

test('a limit that does not divide 2^32 favours no numbers', () => {
  const random = openStream(seed, 'fair', {});
  // Plain remainders would put half of the draws in the lowest third.
  const lowest = count(range(6000), () => random.below(3 * 2 ** 30) < 2 ** 30);
  expect(lowest / 6000).toBeCloseTo(1 / 3, 1);
});

test('a chance comes up in proportion, and a shuffle gives every order alike', () => {
  const random = openStream(seed, 'fair', {});
  expect(count(range(6000), () => random.chance(0.2)) / 6000).toBeCloseTo(0.2, 1);
  const orders = range(6000).map(() => random.shuffled(['a', 'b', 'c']).join(''));
  for (const order of ['abc', 'acb', 'bac', 'bca', 'cab', 'cba']) {
    expect(Math.abs(count(orders, (one) => one === order) - 1000)).toBeLessThan(90);
  }
});
