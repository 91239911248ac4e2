import type { Server as HttpServer } from 'node:http';
import { type IRoomCache, matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Chat } from '#server/table/chat.ts';
import type { Store } from '#server/table/store.ts';
import type { Services, Table } from '#server/table/table.ts';
import type { Tables } from '#server/table/tables.ts';
import { MOST_SPECTATORS } from '#shared/table/protocol.ts';
import { LIMITS } from '../limits.ts';
import { Door } from './door.ts';
import { type Reservation, type RoomSetup, TableRoom } from './table-room.ts';
import { judgeUpgrades } from './upgrades.ts';

/** A reservation holds memory until it is used or lapses, so those count too. */
const CONNECTIONS_A_TABLE = MOST_SPECTATORS + 100;

/** The Colyseus side of the server: one room for each table in memory that someone has joined. */
export class Rooms {
  readonly door: Door;
  private readonly server: Server;
  private readonly byTable = new WeakMap<Table, Promise<IRoomCache>>();

  constructor(
    private readonly http: HttpServer,
    private readonly tables: Tables,
    private readonly settings: Services & { basePath: string; rateLimit: boolean; store: Store },
  ) {
    this.door = new Door(settings);
    const transport = new WebSocketTransport({
      server: http,
      maxPayload: LIMITS.messageBytes,
      verifyClient: judgeUpgrades(settings.basePath),
    });
    const logger = settings.log.child({ from: 'colyseus' });
    // Its errors are about what a client sent, and may quote it. A room logs its own faults.
    logger.error = logger.debug;
    this.server = new Server({ transport, logger, greet: false, gracefullyShutdown: false });
    this.server.define('table', TableRoom);
  }

  /** Listens with none of Colyseus's own routes, which would let anyone create rooms. */
  async listen(port: number, host: string): Promise<void> {
    await new Promise<void>((resolve, reject) => {
      // Colyseus's promise never settles on a busy port, and its listener prints a stack trace.
      this.http.removeAllListeners('error').on('error', reject);
      this.server.listen(port, host).then(resolve, reject);
    });
    this.http.removeAllListeners('request');
  }

  /** Nothing for a spectator, if the room is crowded. A player always gets one. */
  async reserve(
    table: Table,
    reservation: Reservation,
  ): Promise<matchMaker.ISeatReservation | undefined> {
    const room = await this.roomOf(table);
    const watching = reservation.tokenHash === undefined;
    if (watching && room.clients >= CONNECTIONS_A_TABLE) return undefined;
    return matchMaker.reserveSeatFor(room, reservation);
  }

  async close(): Promise<void> {
    await this.server.gracefullyShutdown(false);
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
    const chat = await Chat.open(this.settings.store, table.record.id);
    const setup: RoomSetup = {
      ...this.settings,
      tables: this.tables,
      door: this.door,
      table,
      chat,
    };
    // Colyseus copies a room's options, so the live objects are handed over inside a function.
    return matchMaker.createRoom('table', { setup: () => setup });
  }
}
