import { randomBytes } from 'node:crypto';
import type { WallClock } from '#server/table/engine/clock.ts';
import { HERE_EVERY_MS } from '#shared/table/groups.ts';
import type { GroupStore, StoredMember } from './store.ts';

/** For a member or a line of chat. It is no secret. */
export function newId(): string {
  return randomBytes(9).toString('base64url');
}

export function newMember(
  person: { playerHash: string; name: string },
  rank: number,
  seenAt: number,
): StoredMember {
  return { ...person, id: newId(), rank, seenAt, blocked: false };
}

/** Whoever was seen after this time counts as there. One word from their page may have been missed. */
export function hereSince(wall: WallClock): number {
  return wall.now() - 2.5 * HERE_EVERY_MS;
}

/** A page asks far more often than this needs to be written. */
export async function noteHere(
  store: GroupStore,
  group: string,
  { id, seenAt }: StoredMember,
  now: number,
): Promise<void> {
  // A full disk must not keep anyone from reading.
  if (now - seenAt >= HERE_EVERY_MS / 2)
    await store.changeMember(group, id, { seenAt: now }).catch(() => undefined);
}
