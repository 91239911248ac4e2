// Version 0.3 kept a token for each seat in script storage. They are handed to the browser's player.
import { MOST_SEATS_CLAIMED, type StoredSeat } from '#shared/table/player.ts';
import { callApi } from './api.ts';
import { forget, keysLike, recall } from './memory.ts';

/** No real token or code is this long, and a damaged one must not make its whole batch too large. */
const LONGEST = 64;

function storedSeat(id: string): StoredSeat {
  const token = recall(`token ${id}`)?.slice(0, LONGEST) ?? '';
  return { id, token, openedAt: Number(recall(`unfinished ${id}`)) || undefined };
}

async function handOver(ids: string[]): Promise<string[]> {
  const seats = ids.map(storedSeat);
  return (await callApi<{ settled: string[] }>('player/seats', { seats })).settled;
}

/** Until the player's key is sure to last, the tokens stay, and the next page hands them over again. */
export async function handOverStoredSeats(keyWillLast: boolean): Promise<void> {
  const ids = keysLike('token ').filter((id) => id.length < LONGEST);
  while (ids.length > 0) {
    const settled = await handOver(ids.splice(0, MOST_SEATS_CLAIMED));
    for (const id of keyWillLast ? settled : [])
      for (const kind of ['token', 'unfinished', 'ended', 'held']) forget(`${kind} ${id}`);
  }
}

/** A table that could not be reached as the page opened gets another try. Says whether it has a token. */
export async function handOverStoredSeat(id: string): Promise<boolean> {
  if (recall(`token ${id}`) === undefined) return false;
  await handOver([id]);
  return true;
}
