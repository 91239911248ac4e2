import { signal } from '@preact/signals';
import { PLAYER_KEY_BYTES } from '#shared/table/player.ts';
import { callApi, STORED_KEY } from './api.ts';
import { forget, isFleeting, recall, remember } from './memory.ts';
import { handOverStoredSeats } from './stored-seats.ts';

const KEY_GIVEN_AT = 'key given at';
/** Tabs that open together may each be given a key, and the cookie is the last. By then all have one. */
const KEY_SETTLES_MS = 60_000;

/** The browser keeps neither a cookie nor script storage, so a seat lasts only as long as this page. */
export const keepsNothing = signal(false);

let identifying: Promise<void> | undefined;

/** The server sets or renews the cookie each time, and says whether this request had it. */
async function sendsCookie(): Promise<boolean> {
  return (await callApi<{ hadCookie: boolean }>('player', {})).hadCookie;
}

async function getsCookie(): Promise<boolean> {
  remember(KEY_GIVEN_AT, String(Date.now()));
  return sendsCookie();
}

function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(PLAYER_KEY_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

async function identify(): Promise<void> {
  if ((await sendsCookie()) || (await getsCookie())) forget(STORED_KEY);
  else {
    remember(STORED_KEY, recall(STORED_KEY) ?? newKey());
    forget(KEY_GIVEN_AT);
  }
  keepsNothing.value = isFleeting(STORED_KEY);
  await handOverStoredSeats(Date.now() - Number(recall(KEY_GIVEN_AT) ?? 0) > KEY_SETTLES_MS);
}

/** Resolves once this browser has its player's key, and every seat that it had stored is that player's. */
export function identified(): Promise<void> {
  identifying ??= identify().catch((error: unknown) => {
    identifying = undefined;
    throw error;
  });
  return identifying;
}

/** For a request that takes, finds or lists the player's seats. */
export async function callAsPlayer<Reply>(route: string, body?: object): Promise<Reply> {
  await identified();
  return callApi<Reply>(route, body);
}
