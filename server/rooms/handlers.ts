import { safeParse } from 'zod/mini';
import type { Site } from '#server/site/site.ts';
import type { Chat } from '#server/table/chat.ts';
import type { StorageQuota } from '#server/table/journal/quota.ts';
import { joinRematch } from '#server/table/lifecycle/rematch.ts';
import { malformed } from '#server/table/malformed.ts';
import type { TableInput } from '#server/table/state.ts';
import type { Table } from '#server/table/table.ts';
import { type Answer, OK, refuse } from '#shared/table/answer.ts';
import { commandRequest, sayRequest, tableRequest } from '#shared/table/protocol.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import { CHAT_LIMIT, NAME_LIMIT, tidyText } from '#shared/table/text.ts';
import type { Viewer } from './viewer.ts';

export interface RoomServices {
  table: Table;
  site: Site;
  chat: Chat;
  quota: StorageQuota;
  viewers: ReadonlyMap<unknown, Viewer>;
}

export type Handler = (
  services: RoomServices,
  viewer: Viewer,
  payload: unknown,
) => Promise<Answer> | Answer;

const NOT_SEATED = refuse(tableRefusal('notSeated'));

/** Seats shift when one is vacated, so the sender's is looked up when their turn in the queue comes. */
function submitAs(
  viewer: Viewer,
  table: Table,
  input: (seat: number) => TableInput,
): Promise<Answer> {
  return table.submit(
    () => (viewer.seat === undefined ? NOT_SEATED : input(viewer.seat)),
    viewer.address,
  );
}

export const onTableRequest: Handler = ({ table, site }, viewer, payload) => {
  if (viewer.tokenHash === undefined) return NOT_SEATED;
  const { data: request, error } = safeParse(tableRequest, payload);
  if (error) return refuse(malformed('badRequest', 'That request', error));
  if (request.type === 'rematch') return joinRematch(site, table, viewer.tokenHash);
  return submitAs(viewer, table, (seat) => ({
    kind: 'request',
    seat,
    request,
    attentive: table.presence.seats().filter((one) => !table.presence.isOverdue(one)),
  }));
};

export const onCommand: Handler = ({ table }, viewer, payload) => {
  if (viewer.tokenHash === undefined) return NOT_SEATED;
  const { data, error } = safeParse(commandRequest, payload);
  if (error) return refuse(malformed('badCommand', 'That command', error));
  return submitAs(viewer, table, (seat) => ({ kind: 'command', seat, ...data }));
};

export const onSay: Handler = async ({ table, chat, quota, viewers }, viewer, payload) => {
  const { data, error } = safeParse(sayRequest, payload);
  if (error) return refuse(malformed('badRequest', 'That message', error));
  const seat = table.state.seats[viewer.seat ?? -1];
  if (seat && table.isSilent) return refuse(tableRefusal('silence'));
  const given = seat?.name ?? viewer.alias ?? tidyText(data.name ?? '', NAME_LIMIT);
  if (!given) return refuse(tableRefusal('badName'));
  const text = tidyText(data.text, CHAT_LIMIT);
  if (!text) return refuse(tableRefusal('badText'));
  if (!quota.allows(viewer.address, 'play')) return refuse(tableRefusal('storedTooMuch'));
  const channel = seat ? 'players' : 'spectators';
  const blanked = table.withoutInvitations(given);
  const name = seat ? blanked : viewer.takeAlias(blanked, viewers.values());
  const line = await chat.say(channel, name, table.withoutInvitations(text));
  quota.charge(viewer.address, Buffer.byteLength(name + text));
  for (const one of viewers.values()) one.sendLine(line);
  return OK;
};
