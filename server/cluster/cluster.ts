import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import type { NodeApi } from '#server/site/node-api.ts';
import { type Nodes, NodeUnreachable } from '#server/site/nodes.ts';
import { Leases } from '#server/storage/postgres/leases.ts';
import { OwnedElsewhere } from '#server/table/lifecycle/ownership.ts';
import { ServerFull, type Tables } from '#server/table/lifecycle/tables.ts';
import { answerCalls, remoteNodeApi } from './calls.ts';
import { RedisLink } from './redis.ts';

const BEAT_MS = 1000;
/** Counts the tables handed out. The nodes' own counts would be out of date all through a burst. */
const TURN_KEY = 'virus-lab:turn';

/** This server's place among others. PostgreSQL says who owns what, and Redis carries the calls. */
export class Cluster {
  private nextBeat: NodeJS.Timeout | undefined;
  private beating: Promise<void> | undefined;
  private isClosed = false;

  private constructor(
    readonly leases: Leases,
    readonly link: RedisLink,
    private readonly log: Logger,
  ) {}

  static async open(databaseUrl: string, redisUrl: string, log: Logger): Promise<Cluster> {
    const link = await RedisLink.open(redisUrl, log);
    return new Cluster(new Leases(databaseUrl, randomUUID()), link, log);
  }

  nodesWith(own: NodeApi): Nodes {
    const { leases, link } = this;
    const deskOf = (node: string): NodeApi =>
      node === leases.node ? own : remoteNodeApi(link, node);
    const all = async (): Promise<NodeApi[]> => (await leases.liveNodes()).map(deskOf);
    const holdersOf: Nodes['holdersOf'] = async (ids) =>
      new Map([...(await leases.ownersOf(ids))].map(([id, node]) => [id, deskOf(node)]));
    const holderOf = async (id: string) => (await holdersOf([id])).get(id);
    return {
      get isWell() {
        return link.isWell;
      },
      all,
      holdersOf,
      assertOpenForNew: () => link.assertWell(),
      placeNew: async (id) => this.place(await all(), (api) => api.take(id)),
      hostOf: async (id) => {
        link.assertWell();
        const open = (api: NodeApi) => api.run(id, 'open', {});
        const host = (await holderOf(id)) ?? (await this.place(await all(), open));
        return host ?? (await holderOf(id)) ?? Promise.reject(new NodeUnreachable('moving'));
      },
    };
  }

  /** From here on the other nodes send tables and calls this way. */
  async join(own: NodeApi, tables: Tables): Promise<void> {
    await answerCalls(this.link, this.leases.node, own, this.log);
    await this.leases.forgetTheLongDead();
    await this.leases.renew();
    this.keepBeating(tables);
  }

  async leave(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.nextBeat);
    await this.beating;
    await this.leases.close();
  }

  /** Offers a table to each node in turn. Nothing if one has claimed it meanwhile. */
  private async place(
    apis: NodeApi[],
    offer: (api: NodeApi) => Promise<unknown>,
  ): Promise<NodeApi | undefined> {
    const { link } = this;
    const turn = await link.unlessLost(() => link.presence.incr(TURN_KEY));
    const first = turn % apis.length;
    let failure: Error = new NodeUnreachable('moving');
    for (const api of [...apis.slice(first), ...apis.slice(0, first)]) {
      try {
        await offer(api);
        return api;
      } catch (error) {
        if (error instanceof OwnedElsewhere) return undefined;
        if (!(error instanceof ServerFull || error instanceof NodeUnreachable)) throw error;
        failure = error;
      }
    }
    throw failure;
  }

  /** A node that was frozen learns here which of its tables have been taken, and sends their players on. */
  private keepBeating(tables: Tables): void {
    if (this.isClosed) return;
    this.nextBeat = setTimeout(() => {
      this.link.ping();
      const dropTaken = tables.beginAudit();
      this.beating = this.leases
        .renew()
        .then(dropTaken, (error: unknown) => this.log.warn({ err: error }, 'lease not renewed'))
        .then(() => this.keepBeating(tables));
    }, BEAT_MS);
  }
}
