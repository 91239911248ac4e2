// One node's API, reached from another through Colyseus's presence.
import type { Logger } from 'pino';
import { requestFromIPC, subscribeIPC } from '#server/rooms/adapter/presence.ts';
import type { NodeApi } from '#server/site/node-api.ts';
import { NodeUnreachable } from '#server/site/nodes.ts';
import { UnreadableSave } from '#server/table/journal/store.ts';
import { OwnedElsewhere } from '#server/table/lifecycle/ownership.ts';
import { ServerFull } from '#server/table/lifecycle/tables.ts';
import type { RedisLink } from './redis.ts';

/** A table call may have a table to load. The rest only adorn a listing, which should not wait. */
const TIMEOUT_MS: Record<keyof NodeApi, number> = {
  run: 4000,
  take: 4000,
  live: 1000,
  occupied: 1000,
};

type Fault = 'serverFull' | 'ownedElsewhere' | 'failed' | UnreadableSave['code'];
type Reply = { result?: unknown; fault?: Fault };

/** Change the number with the terms of any call, so that nodes of two versions cannot misread each other. */
const channelOf = (node: string): string => `calls-3:${node}`;

function faultOf(error: unknown): Fault {
  if (error instanceof ServerFull) return 'serverFull';
  if (error instanceof OwnedElsewhere) return 'ownedElsewhere';
  return error instanceof UnreadableSave ? error.code : 'failed';
}

function errorOf(fault: Fault): Error {
  if (fault === 'serverFull') return new ServerFull();
  if (fault === 'ownedElsewhere') return new OwnedElsewhere();
  const detail = 'see the log of the node that has the table';
  return fault === 'failed' ? new Error(detail) : new UnreadableSave(fault, detail);
}

/** Gives up on work that Redis, or the node behind it, is keeping waiting. */
async function within<Result>(
  milliseconds: number,
  link: RedisLink,
  work: () => Promise<Result>,
): Promise<Result> {
  link.assertWell();
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(reject, milliseconds);
  });
  try {
    return await Promise.race([work(), late]);
  } catch {
    throw new NodeUnreachable(link.isWell ? 'moving' : 'clusterDown');
  } finally {
    clearTimeout(timer);
  }
}

export function remoteNodeApi(link: RedisLink, node: string): NodeApi {
  const call = async <Result>(method: keyof NodeApi, ...terms: unknown[]): Promise<Result> => {
    const [channel, timeout] = [channelOf(node), TIMEOUT_MS[method]];
    const { result, fault } = await within(timeout, link, async () => {
      if (!(await link.hasListener(channel))) throw new Error('It has gone');
      return requestFromIPC<Reply>(link.presence, channel, method, terms, timeout);
    });
    if (fault) throw errorOf(fault);
    return result as Result;
  };
  return {
    run: (...terms) => call('run', ...terms),
    take: (id) => call('take', id),
    live: (id) => call('live', id),
    occupied: () => call('occupied'),
  };
}

export function answerCalls(
  link: RedisLink,
  node: string,
  api: NodeApi,
  log: Logger,
): Promise<void> {
  return subscribeIPC(link.presence, channelOf(node), async (method, terms): Promise<Reply> => {
    try {
      return { result: await Reflect.apply(api[method as keyof NodeApi], api, terms) };
    } catch (error) {
      const fault = faultOf(error);
      if (fault !== 'serverFull' && fault !== 'ownedElsewhere') log.error({ err: error }, fault);
      return { fault };
    }
  });
}
