import type { Client } from '@colyseus/core';
import { mayRead } from '#server/table/chat.ts';
import { awaitedPlayers } from '#server/table/journal/summary.ts';
import { seatOf } from '#server/table/state.ts';
import type { Table } from '#server/table/table.ts';
import { factsFor } from '#shared/table/facts.ts';
import type { ChatLine, SeatMessage } from '#shared/table/protocol.ts';
import { distinctName } from '#shared/table/text.ts';
import { LIMITS } from '../limits.ts';
import type { FactFrames } from './adapter/fact-frames.ts';
import { TokenBucket } from './token-bucket.ts';

/** One connection, and all that is sent to it alone. A spectator's has no token. */
export class Viewer {
  readonly allowances: Record<'requests' | 'chat', TokenBucket>;
  /** What a spectator goes by, from their first line of chat on. */
  alias: string | undefined;
  private lastSeatMessage: string | undefined;

  constructor(
    readonly client: Client,
    readonly tokenHash: string | undefined,
    readonly address: string,
    private readonly table: Table,
    now: number,
  ) {
    this.allowances = {
      requests: new TokenBucket(LIMITS.perConnection.requests, now),
      chat: new TokenBucket(LIMITS.perConnection.chat, now),
    };
  }

  get seat(): number | undefined {
    return seatOf(this.table.state, { tokenHash: this.tokenHash });
  }

  /** It holds for the whole connection, so that a change of name cannot slip a mute. */
  takeAlias(wanted: string, company: Iterable<Viewer>): string {
    if (this.alias === undefined) {
      this.alias = distinctName(
        wanted,
        [...company].flatMap(({ alias }) => alias ?? []),
      );
      this.client.send('alias', this.alias);
    }
    return this.alias;
  }

  sendNews(facts: FactFrames): void {
    const { seat } = this;
    if (seat !== undefined) this.sendSeat(seat);
    const frame = facts.frameFor(seat);
    if (frame) this.client.enqueueRaw(frame);
  }

  sendLog(): void {
    this.client.send('log', factsFor(this.table.recentFacts, this.seat));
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

  private mayRead(line: ChatLine): boolean {
    return mayRead(line, this.tokenHash !== undefined, this.table.state.status);
  }

  private sendSeat(seat: number): void {
    const { game, state } = this.table;
    const message: SeatMessage = { seat };
    if (state.game) message.view = game.seatView(state.game, seat);
    if (awaitedPlayers(game, state).some((one) => one === this.tokenHash)) message.awaited = true;
    if (state.rematch) message.rematch = state.rematch.id;
    const text = JSON.stringify(message);
    if (text !== this.lastSeatMessage) this.client.send('seat', message);
    this.lastSeatMessage = text;
  }
}
