// Finding a group, and who is asking.
import type { Request } from 'express';
import type { StoredGroup, StoredMember } from '#server/groups/store.ts';
import { readCode } from '#shared/table/codes.ts';
import { type AddressLimits, addressOf } from './address-limits.ts';
import type { ApiSetup } from './api.ts';
import { Deleted, refused } from './errors.ts';
import { playerOf } from './player-key.ts';

export interface Visit {
  group: StoredGroup;
  /** The first is the host. */
  members: StoredMember[];
  blocked: StoredMember[];
  /** Nothing for one who has the invitation, and has yet to join. */
  me?: StoredMember;
}

export type MembersVisit = Visit & { me: StoredMember };

/** A member gets in by any code that the group has had, even while a neighbour is guessing. */
export async function visit(
  { store }: ApiSetup,
  limits: AddressLimits,
  request: Request,
  typed = String(request.params.code),
): Promise<Visit> {
  const [code, playerHash] = [readCode(typed)?.code ?? '', playerOf(request)];
  const group = await store.findGroup(code);
  const everyone = group ? await store.membersOf(group.id) : [];
  const me = everyone.find((one) => one.playerHash === playerHash);
  if (!me) await limits.assertNotGuessing(request);
  if (!group)
    throw (await store.wasDeleted(code))
      ? new Deleted('unknownGroup')
      : refused(404, 'unknownGroup');
  if (me?.blocked) throw refused(403, 'blocked');
  if (!me && code !== group.invitation) throw refused(403, 'notAMember');
  return {
    group,
    me,
    members: everyone.filter((one) => !one.blocked),
    blocked: everyone.filter((one) => one.blocked),
  };
}

export async function asMember(...terms: Parameters<typeof visit>): Promise<MembersVisit> {
  const { me, ...found } = await visit(...terms);
  if (!me) throw refused(403, 'notAMember');
  return { ...found, me };
}

export async function asHost(...terms: Parameters<typeof visit>): Promise<MembersVisit> {
  const found = await asMember(...terms);
  if (found.me !== found.members[0]) throw refused(403, 'notHost');
  return found;
}

/** What a group stores counts toward an address's day like a game. */
export function chargeFor({ quota }: ApiSetup, request: Request, text: string): void {
  if (!quota.allows(addressOf(request), 'play')) throw refused(429, 'storedTooMuch');
  quota.charge(addressOf(request), Buffer.byteLength(text));
}
