import { type Request, Router } from 'express';
import * as z from 'zod/mini';
import { newMember } from '#server/groups/members.ts';
import type { StoredGroup } from '#server/groups/store.ts';
import { LIMITS } from '#server/limits.ts';
import type { Founders } from '#server/site/group-calls.ts';
import { newCode } from '#server/table/ids.ts';
import { type AddressLimits, addressOf } from '../address-limits.ts';
import type { ApiSetup } from '../api.ts';
import { groupNameFrom, nameFrom, read } from '../bodies.ts';
import { refused, refusedByTable } from '../errors.ts';
import { findTable } from '../lookup.ts';
import { chargeFor } from '../membership.ts';
import { requiredPlayer } from '../player-key.ts';
import { passwordGuard } from '../table-password.ts';

const named = z.object({ groupName: z.string() });

/** The two ways to a group: from nothing, and from the people at a table. */
export function newGroups(setup: ApiSetup, limits: AddressLimits): Router {
  const { store, site, wall } = setup;
  const router = Router();

  /** The first is its host. Any other who is in too many groups already is left out. */
  async function create(request: Request, people: Founders['people']): Promise<StoredGroup> {
    const name = groupNameFrom(read(named, request.body).groupName);
    const groups = await Promise.all(people.map(({ playerHash }) => store.groupsOf(playerHash, 0)));
    const coming = people.filter((_, at) => (groups[at]?.length ?? 0) < LIMITS.perPlayer.groups);
    if (coming[0] !== people[0]) throw refused(409, 'tooManyGroups');
    const group = { id: newCode('group'), invitation: newCode('group'), name };
    const members = coming.map((person, rank) => newMember(person, rank, wall.now()));
    chargeFor(setup, request, JSON.stringify([group, members]));
    await store.createGroup(group, members);
    return group;
  }

  router.post(
    '/groups',
    limits.groupChanges,
    passwordGuard(setup.tablePassword, limits),
    async (request, response) => {
      const playerHash = requiredPlayer(request);
      const name = nameFrom(read(z.object({ name: z.string() }), request.body).name);
      const { invitation } = await create(request, [{ playerHash, name }]);
      response.status(201).json({ invitation });
    },
  );

  router.post(
    '/tables/:id/group',
    limits.groupChanges,
    limits.guesses,
    async (request, response) => {
      const [playerHash, address] = [requiredPlayer(request), addressOf(request)];
      const table = await findTable(setup, String(request.params.id));
      const founders = await site.ask(table, 'founders', { playerHash, address });
      if ('code' in founders) throw refusedByTable(founders);
      const replacing = founders.group;
      if (replacing && (await store.findGroup(replacing))) throw refused(409, 'alreadyGrouped');
      const { id, invitation } = await create(request, founders.people);
      const answer = await site.ask(table, 'setGroup', { id, replacing, address });
      if (!answer.ok) {
        await store.deleteGroup(id);
        throw refusedByTable(answer);
      }
      if (answer.rematch)
        await site.askById(answer.rematch, 'setGroup', { id, replacing, address });
      response.status(201).json({ invitation });
    },
  );

  return router;
}
