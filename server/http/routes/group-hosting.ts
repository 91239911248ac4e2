import { type Request, Router } from 'express';
import * as z from 'zod/mini';
import type { StoredMember } from '#server/groups/store.ts';
import { LIMITS } from '#server/limits.ts';
import { newCode } from '#server/table/ids.ts';
import { readVoiceLink } from '#shared/table/groups.ts';
import type { AddressLimits } from '../address-limits.ts';
import type { ApiSetup } from '../api.ts';
import { groupNameFrom, read } from '../bodies.ts';
import { refused } from '../errors.ts';
import { asHost, type MembersVisit } from '../membership.ts';

const settings = z.object({ name: z.string(), voiceLink: z._default(z.string(), '') });
const someId = z.object({ id: z.string().check(z.regex(/^[\w-]+$/)) });

/** A blank one takes the link away. */
function voiceLinkFrom(typed: string): string {
  if (typed.trim() === '') return '';
  const link = readVoiceLink(typed);
  if (!link || !URL.canParse(link)) throw refused(400, 'badVoiceLink');
  return new URL(link).href;
}

function memberIn({ body }: Request, among: readonly StoredMember[], me: StoredMember): string {
  const { id } = read(someId, body);
  if (id === me.id) throw refused(409, 'notYourself');
  if (!among.some((one) => one.id === id)) throw refused(409, 'noSuchMember');
  return id;
}

/** What only a group's host can do. */
export function groupHosting(setup: ApiSetup, limits: AddressLimits): Router {
  const { store } = setup;
  const actions: Record<string, (found: MembersVisit, request: Request) => Promise<void>> = {
    settings({ group }, { body }) {
      const { name, voiceLink } = read(settings, body);
      return store.changeGroup(group.id, {
        name: groupNameFrom(name),
        voiceLink: voiceLinkFrom(voiceLink),
      });
    },
    async invitation({ group }) {
      if ((await store.countInvitations(group.id)) > LIMITS.perGroup.invitations)
        throw refused(409, 'tooManyInvitations');
      await store.changeGroup(group.id, { invitation: newCode('group') });
    },
    'hand-over': ({ group, members, me }, request) =>
      store.changeMember(group.id, memberIn(request, members, me), { rank: me.rank - 1 }),
    remove: ({ group, members, me }, request) =>
      store.deleteMember(group.id, memberIn(request, members, me)),
    block({ group, members, blocked, me }, request) {
      if (blocked.length >= LIMITS.perGroup.blocked) throw refused(409, 'tooManyBlocked');
      return store.changeMember(group.id, memberIn(request, members, me), { blocked: true });
    },
    unblock: ({ group, blocked, me }, request) =>
      store.deleteMember(group.id, memberIn(request, blocked, me)),
    'delete-line': ({ group }, { body }) => store.deleteGroupLine(group.id, read(someId, body).id),
  };

  const router = Router();
  for (const [name, act] of Object.entries(actions))
    router.post(`/groups/:code/${name}`, limits.groupChanges, async (request, response) => {
      await act(await asHost(setup, limits, request), request);
      response.json({ ok: true });
    });
  return router;
}
