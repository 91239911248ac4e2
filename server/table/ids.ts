import { createHash, randomBytes } from 'node:crypto';

/** Crockford's base 32: no letters that can be taken for digits, or for each other. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

function randomCode(length: number): string {
  return [...randomBytes(length)].map((byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** 60 bits, short enough to read out. */
export function newTableId(): string {
  return randomCode(12);
}

/** Longer than any table id, so that the two can never collide. */
export function newWatchId(): string {
  return randomCode(16);
}

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

/** Only the hash is stored, so a copy of the database lets nobody into a seat. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
