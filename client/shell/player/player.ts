import { signal } from '@preact/signals';
import { forget, isFleeting, recall, remember } from '#client/kit/local-storage.ts';
import { PLAYER_KEY_BYTES } from '#shared/table/player.ts';
import { callApi, STORED_KEY } from '../connection/api.ts';
import { handOverStoredSeats } from './stored-seats.ts';

/** The browser keeps neither a cookie nor script storage, so a seat lasts only as long as this page. */
export const keepsNothing = signal(false);

const RETRY_MS = 2000;

let retry: ReturnType<typeof setTimeout> | undefined;
let identifying: Promise<void> | undefined;

/** The server sets or renews the cookie each time, and says whether this request had it. */
async function sendsCookie(): Promise<boolean> {
  return (await callApi<{ hadCookie: boolean }>('player', {})).hadCookie;
}

function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(PLAYER_KEY_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

async function identify(): Promise<void> {
  const hadCookie = await sendsCookie();
  const isNewKey = !hadCookie && recall(STORED_KEY) === undefined;
  if (hadCookie || (await sendsCookie())) forget(STORED_KEY);
  else remember(STORED_KEY, recall(STORED_KEY) ?? newKey());
  keepsNothing.value = isFleeting(STORED_KEY);
  // Once cookies are allowed, the key in hand must become the cookie before the page is reloaded.
  clearTimeout(retry);
  if (keepsNothing.value) retry = setTimeout(() => identify().catch(() => undefined), RETRY_MS);
  await handOverStoredSeats(isNewKey);
}

/** Resolves once this browser has its player's key, and every seat that it had stored is that player's. */
export function identified(): Promise<void> {
  identifying ??= identify().catch((error: unknown) => {
    identifying = undefined;
    throw error;
  });
  return identifying;
}

/** For a request that finds or lists the player's seats. */
export async function callAsPlayer<Reply>(route: string, body?: object): Promise<Reply> {
  await identified();
  return callApi<Reply>(route, body);
}

/** The cookie may have been cleared since the page opened, and a seat taken without it would be lost. */
export async function callForNewSeat<Reply>(route: string, body: object): Promise<Reply> {
  await identified();
  identifying = undefined;
  return callAsPlayer<Reply>(route, body);
}

/** What this browser's player has won in a game's campaign, as that game writes it. */
export async function winsOf(game: string): Promise<string[]> {
  return (await callAsPlayer<{ wins: string[] }>(`player/wins/${game}`)).wins;
}

/** For a request that gives this browser another key. */
export async function callForNewKey(route: string, body: object): Promise<void> {
  const { key } = await callAsPlayer<{ key?: string }>(route, body);
  if (key) remember(STORED_KEY, key);
}
