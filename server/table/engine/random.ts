import { createHash } from 'node:crypto';
import { chacha20 } from '@noble/ciphers/chacha.js';
import { required } from '#shared/lists.ts';

export const SEED_BYTES = 32;
const NONCE_BYTES = 12;
const WORDS_A_BLOCK = 16;
const WORD_VALUES = 2 ** 32;

export interface Random {
  /** A whole number from 0 up to, but not including, the limit. */
  below(limit: number): number;
  chance(probability: number): boolean;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

/** For simulations and tests. A real table's seed comes from the system's generator. */
export function seedFrom(text: string): Uint8Array {
  return createHash('sha256').update(text).digest();
}

/**
 * One named ChaCha20 stream. `draws` counts the words taken from each stream. It is part of the
 * table's state, so a refused command draws nothing and a restored table draws on where it was.
 */
export function openStream(seed: Uint8Array, name: string, draws: Record<string, number>): Random {
  const nonce = seedFrom(name).subarray(0, NONCE_BYTES);
  let block = { index: -1, words: new DataView<ArrayBufferLike>(new ArrayBuffer(0)) };

  const word = (): number => {
    const position = draws[name] ?? 0;
    draws[name] = position + 1;
    const index = Math.floor(position / WORDS_A_BLOCK);
    if (block.index !== index) {
      const bytes = chacha20(seed, nonce, new Uint8Array(WORDS_A_BLOCK * 4), undefined, index);
      block = { index, words: new DataView(bytes.buffer, bytes.byteOffset) };
    }
    return block.words.getUint32((position % WORDS_A_BLOCK) * 4, true);
  };

  const below = (limit: number): number => {
    // Words past the last whole multiple of the limit would favour the low numbers.
    const fair = WORD_VALUES - (WORD_VALUES % limit);
    let value = word();
    while (value >= fair) value = word();
    return value % limit;
  };

  return {
    below,
    chance: (probability) => word() < probability * WORD_VALUES,
    pick: (items) => required(items[below(items.length)], 'item to pick'),
    shuffled: (items) => {
      const left = [...items];
      return items.flatMap(() => left.splice(below(left.length), 1));
    },
  };
}
