import type { Client } from '@colyseus/core';
import { dequal } from 'dequal/lite';
import { type Chat, mayRead } from '#server/table/chat.ts';
import { awaitedSeats } from '#server/table/seats/pace.ts';
import { seatOf } from '#server/table/state.ts';
import type { Table } from '#server/table/table.ts';
import { factsFor } from '#shared/table/facts.ts';
import type { ChatLine, SeatMessage } from '#shared/table/protocol.ts';
import { distinctName } from '#shared/table/text.ts';
import { LIMITS } from '../limits.ts';
import { type FactFrames, frameOf } from './adapter/fact-frames.ts';
import { TokenBucket } from './token-bucket.ts';

/** Only the server makes reservations, so what a connection joins with can be trusted. */
export interface Reservation {
  tokenHash?: string;
  /** The hash of a spectator's player key. A program has none. */
  watcherHash?: string;
  address: string;
}

/** One connection, and all that is sent to it alone. A spectator's has no token. */
export class Viewer {
  readonly tokenHash: string | undefined;
  readonly watcherHash: string | undefined;
  readonly address: string;
  readonly allowances: Record<'requests' | 'chat', TokenBucket>;
  /** What a spectator goes by, from their first line of chat on. */
  alias: string | undefined;
  private lastSeatMessage: SeatMessage | undefined;

  constructor(
    readonly client: Client,
    { tokenHash, watcherHash, address }: Reservation,
    private readonly table: Table,
    now: number,
  ) {
    this.tokenHash = tokenHash;
    this.watcherHash = watcherHash;
    this.address = address;
    this.allowances = {
      requests: new TokenBucket(LIMITS.perConnection.requests, now),
      chat: new TokenBucket(LIMITS.perConnection.chat, now),
    };
  }

  get seat(): number | undefined {
    return seatOf(this.table.state, { tokenHash: this.tokenHash });
  }

  /** A browser that has spoken here before gets the same name again, so that it cannot slip a mute. */
  recallAlias({ aliases }: Chat): void {
    const earlier = aliases.find(({ playerHash }) => playerHash === this.watcherHash);
    if (earlier && this.alias === undefined) this.setAlias(earlier.name);
  }

  takeAlias(wanted: string, chat: Chat, company: Iterable<Viewer>): string {
    this.recallAlias(chat);
    const taken = [...company].flatMap(({ alias }) => alias ?? []);
    return (
      this.alias ??
      this.setAlias(distinctName(wanted, [...taken, ...chat.aliases.map(({ name }) => name)]))
    );
  }

  sendNews(facts: FactFrames): void {
    const { seat } = this;
    if (seat !== undefined) this.sendSeat(seat);
    const frame = facts.frameFor(seat);
    if (frame) this.client.enqueueRaw(frame);
  }

  sendLog(): void {
    this.client.enqueueRaw(frameOf('log', factsFor(this.table.recentFacts, this.seat)));
  }

  /** How many of the log's last facts came since this player's last move. */
  sendMissed(): void {
    const { seat, table } = this;
    if (
      seat === undefined ||
      table.state.status !== 'playing' ||
      !table.game.isUntimed(table.state.options)
    )
      return;
    const { length } = factsFor(table.factsSinceMoveOf(seat), seat);
    if (length > 0) this.client.send('missed', length);
  }

  sendChat(lines: readonly ChatLine[]): void {
    this.client.send(
      'chat',
      lines.filter((line) => this.mayRead(line)),
    );
  }

  sendLine(line: ChatLine): void {
    if (this.mayRead(line)) this.client.send('said', line);
  }

  private setAlias(alias: string): string {
    this.alias = alias;
    this.client.send('alias', alias);
    return alias;
  }

  private mayRead(line: ChatLine): boolean {
    return mayRead(line, this.tokenHash !== undefined, this.table.state.status);
  }

  private sendSeat(seat: number): void {
    const { game, state } = this.table;
    const message: SeatMessage = { seat };
    if (state.game) message.view = game.seatView(state.game, seat);
    if (awaitedSeats(game, state).includes(seat)) message.awaited = true;
    if (state.rematch) message.rematch = state.rematch.id;
    if (state.invitations) message.invitation = state.invitations.at(-1);
    if (state.group) message.group = state.group;
    if (state.blocked && seat === state.host)
      message.blocked = state.blocked.map(({ name }) => name);
    if (!dequal(message, this.lastSeatMessage)) this.client.enqueueRaw(frameOf('seat', message));
    this.lastSeatMessage = message;
  }
}
