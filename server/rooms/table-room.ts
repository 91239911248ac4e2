import { type Client, CloseCode, Room } from '@colyseus/core';
import type { Schema } from '@colyseus/schema';
import { safeParse } from 'zod/mini';
import { answerTo } from '#server/table/journal.ts';
import { malformed, tableRefusal } from '#server/table/refusals.ts';
import { type AddressedFact, factsFor, seatHeldBy, type TableInput } from '#server/table/state.ts';
import type { Services, Table } from '#server/table/table.ts';
import type { Answer, Refusal } from '#shared/table/answer.ts';
import {
  commandRequest,
  SEAT_OPENED_ELSEWHERE,
  type SeatMessage,
  tableRequest,
} from '#shared/table/protocol.ts';
import { adaptClient } from './adapt-client.ts';
import { Allowance } from './allowance.ts';
import { mirror } from './mirror.ts';
import { newRoomState, type RoomView, roomViewOf } from './room-state.ts';

/** Patches go out after each commit; the default interval would only delay them. */
const IDLE_PATCH_RATE_MS = 60_000;

export interface RoomSetup extends Services {
  table: Table;
  rateLimit: boolean;
  countConnection(change: 1 | -1): void;
}

/** Only the server makes reservations, so what a connection joins with can be trusted. */
export interface Reservation {
  tokenHash?: string;
}

interface Viewer extends Reservation {
  allowance: Allowance;
  lastSeatMessage?: string;
}

/** Connects one table to its players and spectators. It decides nothing about the game. */
export class TableRoom extends Room<{ state: Schema }> {
  private setup!: RoomSetup;
  private shown: RoomView | undefined;
  private readonly viewers = new Map<Client, Viewer>();

  override onCreate({ setup }: { setup: () => RoomSetup }): void {
    this.setup = setup();
    const { table } = this.setup;
    this.autoDispose = false;
    this.patchRate = IDLE_PATCH_RATE_MS;
    this.state = newRoomState(table.game);
    this.publish([]);
    table.listen({ committed: (facts) => this.publish(facts), closed: () => this.shut() });

    this.onMessage('clock', () => table.readClock());
    this.onMessage('table', (client, payload: unknown) =>
      this.submit(client, (seat) => {
        const { data, error } = safeParse(tableRequest, payload);
        if (error) return malformed('badRequest', 'That request', error);
        return { kind: 'request', seat, request: data };
      }),
    );
    this.onMessage('command', (client, payload: unknown) =>
      this.submit(client, (seat) => {
        const { data, error } = safeParse(commandRequest, payload);
        if (error) return malformed('badCommand', 'That command', error);
        return { kind: 'command', seat, ...data };
      }),
    );
  }

  override onJoin(client: Client, { tokenHash }: Reservation): void {
    adaptClient(client);
    for (const [other, viewer] of this.viewers) {
      if (tokenHash === undefined || viewer.tokenHash !== tokenHash) continue;
      viewer.tokenHash = undefined;
      other.leave(SEAT_OPENED_ELSEWHERE);
    }
    this.viewers.set(client, { tokenHash, allowance: new Allowance(this.setup.wall.now()) });
    this.setup.countConnection(1);
    this.publish([]);
    client.send('log', factsFor(this.setup.table.recentFacts, this.seatOf(client)));
  }

  override onLeave(client: Client): void {
    if (!this.viewers.delete(client)) return;
    this.setup.countConnection(-1);
    this.publish([]);
  }

  /** Without this, a throw in any handler would end the process and every table in it. */
  override onUncaughtException(error: Error): void {
    this.setup.log.error({ err: error.cause ?? error, room: this.roomId }, 'room fault');
  }

  /** A room that still has clients would wait for its unused reservations to lapse. */
  private shut(): void {
    this.viewers.clear();
    for (const { sessionId } of [...this.clients]) {
      this.kickClient(sessionId, CloseCode.SERVER_SHUTDOWN);
    }
    this.disconnect();
  }

  private seatOf(client: Client): number | undefined {
    return seatHeldBy(this.setup.table.state, this.viewers.get(client)?.tokenHash);
  }

  private async submit(
    client: Client,
    read: (seat: number) => TableInput | Refusal,
  ): Promise<Answer> {
    const seat = this.seatOf(client);
    if (seat === undefined) return answerTo({ refusal: tableRefusal('notSeated') });
    if (this.setup.rateLimit && !this.viewers.get(client)?.allowance.take(this.setup.wall.now())) {
      return answerTo({ refusal: tableRefusal('tooFast') });
    }
    const input = read(seat);
    return 'kind' in input ? this.setup.table.submit(input) : answerTo({ refusal: input });
  }

  /** The board goes first, so that a seat view or a fact never speaks of one not yet seen. */
  private publish(facts: readonly AddressedFact[]): void {
    const { table } = this.setup;
    const connected = [...this.viewers.keys()].flatMap((client) => this.seatOf(client) ?? []);
    const view = roomViewOf(table, connected);
    mirror(this.state, view, this.shown);
    this.shown = view;
    this.broadcastPatch();

    for (const [client, viewer] of this.viewers) {
      const seat = this.seatOf(client);
      if (seat !== undefined) this.sendSeat(client, viewer, seat);
      const known = factsFor(facts, seat);
      if (known.length > 0) client.send('facts', known);
    }
  }

  private sendSeat(client: Client, viewer: Viewer, seat: number): void {
    const { game, state } = this.setup.table;
    const message: SeatMessage = state.game
      ? { seat, view: game.seatView(state.game, seat) }
      : { seat };
    const text = JSON.stringify(message);
    if (text !== viewer.lastSeatMessage) client.send('seat', message);
    viewer.lastSeatMessage = text;
  }
}
