import { createHash, randomBytes } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTHS, type CodeKind } from '#shared/table/codes.ts';

export function newCode(kind: CodeKind): string {
  const bytes = [...randomBytes(CODE_LENGTHS[kind])];
  return bytes.map((byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join('');
}

/** Only the hash is stored, so a copy of the database lets nobody into a seat. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export function newToken(): { token: string; tokenHash: string } {
  const token = randomBytes(24).toString('base64url');
  return { token, tokenHash: hashToken(token) };
}
