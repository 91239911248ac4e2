// A player's key waits in the database for the other device, under a code that the database does not hold.
import { createHash } from 'node:crypto';
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';

function cipherOf(code: string) {
  return managedNonce(xchacha20poly1305)(createHash('sha256').update(`seal ${code}`).digest());
}

export function seal(key: string, code: string): string {
  return Buffer.from(cipherOf(code).encrypt(Buffer.from(key, 'hex'))).toString('base64url');
}

export function unseal(sealedKey: string, code: string): string {
  return Buffer.from(cipherOf(code).decrypt(Buffer.from(sealedKey, 'base64url'))).toString('hex');
}
