// Version 0.3 kept a token for each seat in script storage. They are handed to the browser's player.
// The tokens stay, because a server restored from an older backup knows the seats only by them.

import { refusal } from '#client/kit/commands/refusals.ts';
import { forget, keysLike, recall, remember } from '#client/kit/local-storage.ts';
import { MOST_SEATS_CLAIMED, type StoredSeat } from '#shared/table/player.ts';
import { ApiError, callApi } from '../connection/api.ts';

/** No real token or code is this long, and a damaged one must not make its whole batch too large. */
const LONGEST = 64;

function storedSeat(id: string): StoredSeat {
  const token = recall(`token ${id}`)?.slice(0, LONGEST) ?? '';
  return { id, token, openedAt: Number(recall(`unfinished ${id}`)) || undefined };
}

/** Says whether the server has settled them all. */
async function handOver(ids: string[]): Promise<boolean> {
  const seats = ids.map(storedSeat);
  const { settled } = await callApi<{ settled: string[] }>('player/seats', { seats });
  for (const id of settled) remember(`handed over ${id}`, 'yes');
  return settled.length === ids.length;
}

/** A key that is new has none of the seats that an earlier one was handed. */
export async function handOverStoredSeats(isNewKey: boolean): Promise<void> {
  if (isNewKey) for (const id of keysLike('handed over ')) forget(`handed over ${id}`);
  const ids = keysLike('token ').filter(
    (id) => id.length < LONGEST && !recall(`handed over ${id}`),
  );
  while (ids.length > 0) await handOver(ids.splice(0, MOST_SEATS_CLAIMED));
}

/** For a table at which the player has no seat after all. Says whether it has a token to try. */
export async function handOverStoredSeat(id: string): Promise<boolean> {
  if (recall(`token ${id}`) === undefined) return false;
  if (await handOver([id])) return true;
  throw new ApiError(503, refusal('unavailable'));
}
