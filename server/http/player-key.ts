import { randomBytes } from 'node:crypto';
import { parseCookie } from 'cookie';
import type { Request, Response } from 'express';
import { hashToken } from '#server/table/ids.ts';
import type { Credentials } from '#server/table/state.ts';
import { PLAYER_KEY_BYTES, PLAYER_KEY_HEADER } from '#shared/table/player.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import { HttpError } from './errors.ts';

const COOKIE = 'virus-lab-player';
/** The longest that browsers allow. Every visit begins it anew. */
const COOKIE_MS = 400 * 86_400_000;
const KEY_SHAPE = new RegExp(`^[0-9a-f]{${2 * PLAYER_KEY_BYTES}}$`);

function asKey(text: string | undefined): string | undefined {
  return text && KEY_SHAPE.test(text) ? text : undefined;
}

export function keyInCookie(request: Request): string | undefined {
  return asKey(parseCookie(request.get('cookie') ?? '')[COOKIE]);
}

export function keyOf(request: Request): string | undefined {
  return keyInCookie(request) ?? asKey(request.get(PLAYER_KEY_HEADER));
}

/** Nothing for a program, which has no key. Only this hash is ever stored or passed on. */
export function playerOf(request: Request): string | undefined {
  const key = keyOf(request);
  return key && hashToken(key);
}

export function requiredPlayer(request: Request): string {
  const playerHash = playerOf(request);
  if (playerHash === undefined) throw new HttpError(401, tableRefusal('wrongToken'));
  return playerHash;
}

/** The token if there is one, and otherwise the player's key. */
export function credentialsOf(request: Request, token: string | undefined): Credentials {
  return token === undefined
    ? { playerHash: requiredPlayer(request) }
    : { tokenHash: hashToken(token) };
}

export function newKey(): string {
  return randomBytes(PLAYER_KEY_BYTES).toString('hex');
}

/** By default it renews the key that the browser has, or gives it one. */
export function setKeyCookie(
  request: Request,
  response: Response,
  basePath: string,
  key = keyOf(request) ?? newKey(),
): void {
  response.cookie(COOKIE, key, {
    httpOnly: true,
    sameSite: 'lax',
    // The page's origin has the scheme that the browser used, whatever a proxy passes on.
    secure: request.secure || request.get('origin')?.startsWith('https:'),
    path: `${basePath}/`,
    maxAge: COOKIE_MS,
  });
}
