import compression from 'compression';
import { Router } from 'express';
import * as z from 'zod/mini';
import { hereSince, newId, newMember, noteHere } from '#server/groups/members.ts';
import type { StoredMember } from '#server/groups/store.ts';
import { withoutSpoilers } from '#server/groups/tables.ts';
import { LIMITS } from '#server/limits.ts';
import {
  GROUP_RESULTS_SHOWN,
  type GroupInvitation,
  type GroupView,
  type Member,
} from '#shared/table/groups.ts';
import { HISTORY_PAGE } from '#shared/table/player.ts';
import { CHAT_LIMIT, distinctName, tidyText } from '#shared/table/text.ts';
import type { AddressLimits } from '../address-limits.ts';
import type { ApiSetup } from '../api.ts';
import { bookmarkIn, nameFrom, read } from '../bodies.ts';
import { refused } from '../errors.ts';
import { listingsOf } from '../listings.ts';
import { asMember, chargeFor, type MembersVisit, visit } from '../membership.ts';
import { requiredPlayer } from '../player-key.ts';

async function viewOf(
  setup: ApiSetup,
  { group, members, blocked, me }: MembersVisit,
): Promise<GroupView> {
  const { store, wall } = setup;
  const [open, ended, chat] = await Promise.all([
    store.openGroupTables(group.id, me.playerHash, LIMITS.perGroup.tables),
    store.groupResults(group.id, GROUP_RESULTS_SHOWN),
    store.groupChat(group.id),
  ]);
  const tables = open
    .filter(({ table }) => !table.blocked?.includes(me.playerHash))
    .map(({ table, tokenHash }) => ({
      table,
      seated: tokenHash ? (true as const) : undefined,
      awaited: table.awaited?.includes(tokenHash ?? '') || undefined,
    }));
  const shown = ({ id, name, seenAt }: StoredMember): Member => ({
    id,
    name,
    here: id === me.id || seenAt > hereSince(wall),
  });
  return {
    name: group.name,
    invitation: group.invitation,
    voiceLink: group.voiceLink,
    me: me.id,
    members: members.map(shown),
    blocked: me === members[0] ? blocked.map(shown) : [],
    tables: await withoutSpoilers(
      store,
      me.playerHash,
      wall.now(),
      await listingsOf(setup, tables),
    ),
    results: await withoutSpoilers(
      store,
      me.playerHash,
      wall.now(),
      await listingsOf(setup, ended),
    ),
    chat,
  };
}

/** What any member of a group can do. It is all in the store, so any node can answer. */
export function groups(setup: ApiSetup, limits: AddressLimits): Router {
  const { store, wall } = setup;
  const router = Router();

  router.get('/groups/:code', compression(), async (request, response) => {
    const { me, ...found } = await visit(setup, limits, request);
    const { group, members } = found;
    if (!me)
      return void response.json({
        name: group.name,
        memberCount: members.length,
      } satisfies GroupInvitation);
    await noteHere(store, group.id, me, wall.now());
    response.json(await viewOf(setup, { ...found, me }));
  });

  router.get('/groups/:code/results', async (request, response) => {
    const { group, me } = await asMember(setup, limits, request);
    const games = await listingsOf(
      setup,
      await store.groupResults(group.id, HISTORY_PAGE, bookmarkIn(request)),
    );
    response.json({ games: await withoutSpoilers(store, me.playerHash, wall.now(), games) });
  });

  router.post('/groups/:code/here', async (request, response) => {
    const { group, me } = await asMember(setup, limits, request);
    await noteHere(store, group.id, me, wall.now());
    response.json({ name: group.name, voiceLink: group.voiceLink });
  });

  // A member who sends it again changes their name.
  router.post('/groups/:code/members', limits.groupChanges, async (request, response) => {
    const playerHash = requiredPlayer(request);
    const { group, members, me } = await visit(setup, limits, request);
    const wanted = nameFrom(read(z.object({ name: z.string() }), request.body).name);
    const name = distinctName(
      wanted,
      members.flatMap((one) => (one === me ? [] : one.name)),
    );
    chargeFor(setup, request, name);
    if (me) await store.changeMember(group.id, me.id, { name });
    else {
      if (members.length >= LIMITS.perGroup.members) throw refused(409, 'groupFull');
      if ((await store.groupsOf(playerHash, 0)).length >= LIMITS.perPlayer.groups)
        throw refused(409, 'tooManyGroups');
      await store.addMember(
        group.id,
        newMember({ playerHash, name }, (members.at(-1)?.rank ?? 0) + 1, wall.now()),
      );
    }
    response.json({ ok: true });
  });

  router.post('/groups/:code/leave', limits.groupChanges, async (request, response) => {
    const { group, members, me } = await asMember(setup, limits, request);
    await (members.length > 1 ? store.deleteMember(group.id, me.id) : store.deleteGroup(group.id));
    response.json({ ok: true });
  });

  router.post('/groups/:code/chat', limits.groupChanges, async (request, response) => {
    const { group, me } = await asMember(setup, limits, request);
    const text = tidyText(read(z.object({ text: z.string() }), request.body).text, CHAT_LIMIT);
    if (!text) throw refused(400, 'badText');
    chargeFor(setup, request, text);
    await store.addGroupLine(group.id, { id: newId(), member: me.id, name: me.name, text });
    response.json({ ok: true });
  });

  return router;
}
