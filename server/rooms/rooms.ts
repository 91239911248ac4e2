import type { Server as HttpServer } from 'node:http';
import { type IRoomCache, matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { RedisLink } from '#server/cluster/redis.ts';
import type { Metrics } from '#server/metrics.ts';
import type { Site } from '#server/site/site.ts';
import type { Reserve } from '#server/site/table-calls.ts';
import { Chat } from '#server/table/chat.ts';
import type { Game } from '#server/table/game.ts';
import type { Store } from '#server/table/journal/store.ts';
import type { Tables } from '#server/table/lifecycle/tables.ts';
import type { Services, Table } from '#server/table/table.ts';
import { MOST_SPECTATORS } from '#shared/table/protocol.ts';
import { LIMITS } from '../limits.ts';
import { listenWithoutRoutes } from './adapter/listen.ts';
import { colyseusLogger } from './adapter/logger.ts';
import { type UpgradeRules, verifyUpgrades } from './adapter/upgrades.ts';
import { ConnectionLimiter } from './connection-limiter.ts';
import { type RoomSetup, TableRoom } from './table-room.ts';

/** A reservation holds memory until it is used or lapses, so those count too. */
const CONNECTIONS_A_TABLE = MOST_SPECTATORS + 100;

export interface RoomsSetup extends Services, UpgradeRules {
  rateLimit: boolean;
  store: Store;
  games: readonly Game[];
  tables: Tables;
  site: Site;
  metrics: Metrics;
  /** In a cluster. */
  link?: RedisLink;
}

/** The Colyseus side of the server: one room for each table in memory that someone has joined. */
export class Rooms {
  readonly limiter: ConnectionLimiter;
  private readonly server: Server;
  private readonly byTable = new WeakMap<Table, Promise<IRoomCache>>();

  constructor(
    private readonly http: HttpServer,
    private readonly settings: RoomsSetup,
  ) {
    this.limiter = new ConnectionLimiter(settings);
    const transport = new WebSocketTransport({
      server: http,
      maxPayload: LIMITS.messageBytes,
      verifyClient: verifyUpgrades(settings),
      pingInterval: LIMITS.pingMs,
    });
    this.server = new Server({
      transport,
      logger: colyseusLogger(settings.log),
      greet: false,
      gracefullyShutdown: false,
      presence: settings.link?.presence,
      driver: settings.link?.driver,
      // A room is made by the node that owns its table.
      selectProcessIdToCreateRoom: async () => matchMaker.processId,
    });
    this.server.define('table', TableRoom);
  }

  listen(port: number, host: string): Promise<void> {
    return listenWithoutRoutes(this.server, this.http, port, host);
  }

  /** Nothing for a spectator, if the room is crowded. A player always gets one. */
  reserve(table: Table, { unlessIn, ...reservation }: Parameters<Reserve>[1]): ReturnType<Reserve> {
    return this.unlessRedisIsLost(async () => {
      const room = await this.roomOf(table);
      if (room.roomId === unlessIn) return 'unmoved';
      const watching = reservation.tokenHash === undefined;
      if (watching && room.clients >= CONNECTIONS_A_TABLE) return undefined;
      return matchMaker.reserveSeatFor(room, reservation);
    });
  }

  async close(): Promise<void> {
    // The tables have sent everyone away already, and what stays behind in Redis does no harm.
    await this.unlessRedisIsLost(() => this.server.gracefullyShutdown(false)).catch(
      () => undefined,
    );
  }

  private unlessRedisIsLost<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.settings.link?.unlessLost(work) ?? work();
  }

  private roomOf(table: Table): Promise<IRoomCache> {
    const known = this.byTable.get(table);
    if (known) return known;
    const room = this.create(table);
    this.byTable.set(table, room);
    room.catch(() => this.byTable.delete(table));
    return room;
  }

  private async create(table: Table): Promise<IRoomCache> {
    await this.settings.background.turn('loads');
    const chat = await Chat.open(this.settings.store, table.record);
    const setup: RoomSetup = {
      ...this.settings,
      limiter: this.limiter,
      table,
      chat,
    };
    // Colyseus copies a room's options, so the live objects are handed over inside a function.
    return matchMaker.createRoom('table', { setup: () => setup });
  }
}
