import { safeParse } from 'zod/mini';
import type { Site } from '#server/site/site.ts';
import { type Chat, mayRead } from '#server/table/chat.ts';
import { whyNotAllowed } from '#server/table/engine/requests.ts';
import type { Game } from '#server/table/game.ts';
import { newCode } from '#server/table/ids.ts';
import type { StorageQuota } from '#server/table/journal/quota.ts';
import { joinRematch, playNext } from '#server/table/lifecycle/rematch.ts';
import { malformed } from '#server/table/malformed.ts';
import { withoutInvitations } from '#server/table/seats/invitations.ts';
import type { TableInput } from '#server/table/state.ts';
import type { Table } from '#server/table/table.ts';
import { type Answer, OK, refuse } from '#shared/table/answer.ts';
import { type Channel, commandRequest, sayRequest, tableRequest } from '#shared/table/protocol.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import { CHAT_LIMIT, NAME_LIMIT, tidyText } from '#shared/table/text.ts';
import type { Viewer } from './viewer.ts';

export interface RoomServices {
  table: Table;
  site: Site;
  games: readonly Game[];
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

async function deleteLine(
  { table, chat, viewers }: RoomServices,
  channel: Channel,
  number: number,
): Promise<Answer> {
  // Any other answer would tell a player what the spectators have said.
  const line = mayRead({ channel }, true, table.state.status)
    ? chat.find(channel, number)
    : undefined;
  if (!line) return refuse(tableRefusal('noSuchLine'));
  await chat.delete(line);
  for (const one of viewers.values()) one.sendChat(chat.lines);
  return OK;
}

function blockSpectator({ table, chat }: RoomServices, number: number): Promise<Answer> | Answer {
  const line = chat.find('spectators', number);
  if (!line?.playerHash) return refuse(tableRefusal(line ? 'cannotBlock' : 'noSuchLine'));
  const { name, playerHash } = line;
  return table.submit(() => ({ kind: 'blockSpectator', name, playerHash }));
}

export const onTableRequest: Handler = (services, viewer, payload) => {
  const { table, site, games } = services;
  if (viewer.tokenHash === undefined) return NOT_SEATED;
  const { data: request, error } = safeParse(tableRequest, payload);
  if (error) return refuse(malformed('badRequest', 'That request', error));
  // These few need more than the table's state, and so are not judged in its queue.
  const refusal = whyNotAllowed(table.state, viewer.seat, request.type);
  const refused = refusal && refuse(refusal);
  switch (request.type) {
    case 'rematch':
      return refused ?? joinRematch(site, table, viewer.tokenHash, viewer.address);
    case 'playNext':
      return (
        refused ??
        playNext(
          site,
          table,
          games.find(({ id }) => id === request.game),
          viewer.address,
        )
      );
    case 'deleteLine':
      return refused ?? deleteLine(services, request.channel, request.number);
    case 'blockSpectator':
      return refused ?? blockSpectator(services, request.number);
    case 'newInvitation':
      return (
        refused ?? submitAs(viewer, table, () => ({ kind: 'invitation', code: newCode('table') }))
      );
  }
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
  const blanked = withoutInvitations(table, given);
  const name = seat ? blanked : viewer.takeAlias(blanked, chat, viewers.values());
  const line = await chat.say({
    channel,
    name,
    text: withoutInvitations(table, text),
    playerHash: viewer.watcherHash,
  });
  quota.charge(viewer.address, Buffer.byteLength(name + text));
  for (const one of viewers.values()) one.sendLine(line);
  return OK;
};
