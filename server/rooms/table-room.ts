import { type Client, CloseCode } from '@colyseus/core';
import type { Metrics } from '#server/metrics.ts';
import { NodeUnreachable } from '#server/site/nodes.ts';
import { UnreadableSave } from '#server/table/journal/store.ts';
import { ServerFull, type Tables } from '#server/table/lifecycle/tables.ts';
import { isBlocked } from '#server/table/seats/blocking.ts';
import type { TableInput, TableState } from '#server/table/state.ts';
import type { Services } from '#server/table/table.ts';
import { type Answer, refuse } from '#shared/table/answer.ts';
import type { AddressedFact } from '#shared/table/facts.ts';
import { isNestedPast, MOST_NESTING } from '#shared/table/nesting.ts';
import { DISMISSALS, type Dismissal } from '#shared/table/protocol.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import { adaptClient } from './adapter/adapt-client.ts';
import { AdaptedRoom } from './adapter/adapted-room.ts';
import { FactFrames } from './adapter/fact-frames.ts';
import type { ConnectionLimiter } from './connection-limiter.ts';
import { type Handler, onCommand, onSay, onTableRequest, type RoomServices } from './handlers.ts';
import { mirror } from './mirror.ts';
import { isOnlyPlay, newRoomState, type RoomView, tableViewOf } from './room-state.ts';
import { type Reservation, Viewer } from './viewer.ts';

/** Patches go out after each commit; the default interval would only delay them. */
const IDLE_PATCH_RATE_MS = 60_000;

export interface RoomSetup extends Services, Omit<RoomServices, 'viewers'> {
  rateLimit: boolean;
  limiter: ConnectionLimiter;
  tables: Tables;
  metrics: Metrics;
}

type Rate = keyof Viewer['allowances'];

/** Connects one table to its players and spectators. It decides nothing about the game. */
export class TableRoom extends AdaptedRoom {
  private setup!: RoomSetup;
  private shown: RoomView | undefined;
  /** By token. While these are still the table's, its player has missed nothing. */
  private readonly factsAtLeaving = new Map<string, readonly AddressedFact[]>();
  private readonly viewers = new Map<Client, Viewer>();

  override onCreate({ setup }: { setup: () => RoomSetup }): void {
    this.setup = setup();
    const { table } = this.setup;
    this.autoDispose = false;
    this.patchRate = IDLE_PATCH_RATE_MS;
    this.state = newRoomState(table.game);
    this.publish([]);
    const stopWatching = this.setup.wall.stalls?.onStall(() => this.stalled());
    table.listen({
      committed: (facts, input, before) => this.committed(facts, input, before),
      storeFailed: () => this.publish([]),
      stalled: () => this.stalled(),
      overdue: () => this.publish([]),
      closed: () => {
        stopWatching?.();
        this.shut();
      },
    });
    this.onMessage('clock', () => table.readClock());
    this.handle('table', 'requests', onTableRequest);
    this.handle('command', 'requests', onCommand);
    this.handle('say', 'chat', onSay);
  }

  override onJoin(client: Client, reservation: Reservation): void {
    const { tokenHash, address } = reservation;
    const { table, tables, chat, wall, limiter } = this.setup;
    adaptClient(client, tokenHash !== undefined);
    if (!limiter.admit(client, address)) return;
    const earlier = [...this.viewers.values()].find((one) => one.tokenHash === tokenHash);
    if (earlier && tokenHash !== undefined) this.dismiss(earlier, 'openedElsewhere');
    const viewer = new Viewer(client, reservation, table, wall.now());
    // A player's coming and going is stored too.
    if (tokenHash !== undefined) table.payer = address;
    this.viewers.set(client, viewer);
    tables.countConnection(table.record.id, 1);
    table.presence.arrive(tokenHash);
    // Things may have changed since the reservation was made.
    this.dismissUnwelcome('removed');
    this.publish([]);
    if (!this.viewers.has(client)) return;
    viewer.recallAlias(chat);
    viewer.sendChat(chat.lines);
    viewer.sendLog();
    if (tokenHash !== undefined && this.factsAtLeaving.get(tokenHash) !== table.recentFacts)
      viewer.sendMissed();
  }

  override onLeave(client: Client): void {
    const viewer = this.viewers.get(client);
    if (!viewer) return;
    this.forget(viewer, true);
    this.publish([]);
  }

  /** Without this, a throw in any handler would end the process and every table in it. */
  override onUncaughtException(error: Error): void {
    this.setup.log.error({ err: error.cause ?? error, room: this.roomId }, 'room fault');
  }

  private handle(type: string, rate: Rate, handler: Handler): void {
    const services: RoomServices = { ...this.setup, viewers: this.viewers };
    this.onMessage(type, async (client, payload: unknown) => {
      const { metrics } = this.setup;
      if (type === 'command') metrics.commands.inc();
      const viewer = this.viewers.get(client);
      const answer = viewer
        ? await this.answer(viewer, rate, payload, () => handler(services, viewer, payload))
        : refuse(tableRefusal('notSeated'));
      if (!answer.ok) metrics.refusals.inc({ code: answer.code });
      return answer;
    });
  }

  private async answer(
    viewer: Viewer,
    rate: Rate,
    payload: unknown,
    run: () => ReturnType<Handler>,
  ): Promise<Answer> {
    const { rateLimit, wall, log, background } = this.setup;
    if (rateLimit && !viewer.allowances[rate].take(wall.now()))
      return refuse(tableRefusal('tooFast'));
    if (isNestedPast(MOST_NESTING, payload)) return refuse(tableRefusal('tooDeep'));
    try {
      return await background.giveWayTo(Promise.resolve(run()));
    } catch (error) {
      if (error instanceof ServerFull) return refuse(tableRefusal('serverFull'));
      if (error instanceof UnreadableSave || error instanceof NodeUnreachable)
        return refuse(tableRefusal(error.code));
      log.error({ err: error, room: this.roomId }, 'storeDown');
      return refuse(tableRefusal('storeDown'));
    }
  }

  private committed(
    facts: readonly AddressedFact[],
    { kind }: TableInput,
    before: TableState,
  ): void {
    const { table, chat } = this.setup;
    if (this.shown && isOnlyPlay(this.shown.table, before, table)) {
      this.publish(facts, this.shown.table);
      return;
    }

    const justEnded = table.state.status === 'ended' && this.shown?.table.status !== 'ended';
    this.dismissUnwelcome(kind === 'transfer' ? 'movedToAnotherDevice' : 'removed');
    this.publish(facts);
    if (justEnded) for (const viewer of this.viewers.values()) viewer.sendChat(chat.lines);
  }

  /** The players' own countdowns have run on meanwhile. */
  private stalled(): void {
    const { game, state } = this.setup.table;
    if (state.status === 'playing' && !game.isUntimed(state.options))
      for (const viewer of this.viewers.values()) viewer.client.send('stalled');
  }

  /** The board goes first, so that a seat view or a fact never speaks of one not yet seen. */
  private publish(facts: readonly AddressedFact[], table = tableViewOf(this.setup.table)): void {
    const { game, state } = this.setup.table;
    // The board's mirror is most of a table's memory.
    const isEmpty = this.viewers.size === 0 && this.clients.length === 0;
    const view = { table, board: isEmpty || !state.game ? undefined : game.publicView(state.game) };
    mirror(this.state, view, this.shown);
    this.shown = view;
    this.broadcastPatch();
    const frames = new FactFrames(facts);
    for (const viewer of this.viewers.values()) viewer.sendNews(frames);
  }

  /** Those who are blocked or whose token holds no seat any more, and the newest spectators past the host's limit. */
  private dismissUnwelcome(unseated: Dismissal): void {
    let places = this.setup.table.state.access.spectatorLimit;
    for (const viewer of this.viewers.values()) {
      if (viewer.tokenHash === undefined) {
        if (isBlocked(this.setup.table.state, viewer.watcherHash)) this.dismiss(viewer, 'blocked');
        else if (places-- <= 0) this.dismiss(viewer, 'noRoomToWatch');
      } else if (viewer.seat === undefined) {
        this.dismiss(viewer, unseated);
      }
    }
  }

  private dismiss(viewer: Viewer, why: Dismissal): void {
    this.forget(viewer, why !== 'openedElsewhere');
    // One who asked to leave still gets the answer.
    this.setup.wall.after(0, () => viewer.client.leave(DISMISSALS[why]));
  }

  private forget({ client, tokenHash, seat }: Viewer, departed: boolean): void {
    const { table, tables } = this.setup;
    this.viewers.delete(client);
    tables.countConnection(table.record.id, -1);
    if (departed && tokenHash !== undefined && seat !== undefined)
      this.factsAtLeaving.set(tokenHash, table.recentFacts);
    if (departed) table.presence.depart(tokenHash);
    if (departed) table.reminders.review();
  }

  /** A room that still has clients would wait for its unused reservations to lapse. */
  private shut(): void {
    this.viewers.clear();
    for (const { sessionId } of [...this.clients]) {
      this.kickClient(sessionId, CloseCode.SERVER_SHUTDOWN);
    }
    this.disconnect();
  }
}
