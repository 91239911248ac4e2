// Making a group of the people at a table.
import { seatOf } from '#server/table/state.ts';
import type { Table } from '#server/table/table.ts';
import { type Answer, type Refusal, refuse } from '#shared/table/answer.ts';
import { tableRefusal } from '#shared/table/refusals.ts';

export interface Founders {
  /** The one who asks comes first. */
  people: { playerHash: string; name: string }[];
  group?: string;
}

/** Only its owner makes a table a group, since a group's host is told of all its later tables. */
async function founders(
  { state }: Table,
  { playerHash }: { playerHash: string },
): Promise<Founders | Refusal> {
  const seat = seatOf(state, { playerHash });
  const mine = state.seats[seat ?? -1];
  if (!mine) return tableRefusal('wrongToken');
  if (seat !== state.owner) return tableRefusal(seat === state.host ? 'ownerOnly' : 'notHost');
  const seats = [mine, ...state.seats.filter((seat) => seat !== mine)];
  const people = seats.flatMap(({ playerHash, name }) => (playerHash ? { playerHash, name } : []));
  return { people, group: state.group };
}

/** `replacing` is the group that it belonged to, if that has been deleted. Gives the id of the table after it. */
async function setGroup(
  table: Table,
  { id, replacing, address }: { id: string; replacing?: string; address: string },
): Promise<Answer & { rematch?: string }> {
  const answer = await table.submit(
    ({ group }) =>
      group === replacing ? { kind: 'group', id } : refuse(tableRefusal('alreadyGrouped')),
    address,
  );
  return { ...answer, rematch: table.state.rematch?.id };
}

export const GROUP_CALLS = { founders, setGroup };
