import { OK } from '#shared/table/answer.ts';
import { RESUME_MS } from '#shared/table/waiting.ts';
import { Alarm, type Cancel, type WallClock } from '../engine/clock.ts';

import { isBotPlaying, type PresenceInput, seatOf, type TableState } from '../state.ts';
import type { Table } from '../table.ts';
import { awaitedSeats, paceMs } from './pace.ts';

/** Long enough for a reload, and short enough that nobody waits for a host who has gone. */
export const HOST_GRACE_MS = 3000;

/** Something that the table does once it has been called for, without a break, for so long. */
interface Watch {
  delay: number;
  due(state: TableState): PresenceInput | undefined;
  cancel?: Cancel;
}

/** Who is connected to a table, and what follows from that: the host, pauses, and who is overdue. */
export class Presence {
  spectators = 0;
  private readonly players = new Set<string>();
  /** Those who said that they were ready, and then dropped before the clock started. */
  private readonly goneWhenReady = new Set<string>();
  private readonly leftAt = new Map<string, number>();
  private readonly loadedAt: number;
  private readonly nextOverdue: Alarm;
  private readonly watches: Watch[] = [
    { delay: 0, due: (state) => this.ownerBack(state) },
    { delay: 0, due: (state) => this.returned(state) },
    { delay: HOST_GRACE_MS, due: (state) => this.newHost(state) },
    { delay: RESUME_MS, due: (state) => this.allBack(state) },
  ];

  constructor(
    private readonly table: Pick<Table, 'game' | 'state' | 'submit'>,
    private readonly wall: WallClock,
    onOverdue: () => void,
  ) {
    this.loadedAt = wall.now();
    this.nextOverdue = new Alarm(wall, () => {
      this.awaitOverdue();
      onOverdue();
    });
  }

  seats(): number[] {
    const { seats } = this.table.state;
    return [...seats.keys()].filter((seat) => this.players.has(seats[seat]?.tokenHash ?? ''));
  }

  /** For a seat that is not connected. Time before the table was loaded does not count. */
  awayFor(seat: number): number {
    const leftAt = this.leftAt.get(this.table.state.seats[seat]?.tokenHash ?? '');
    return this.wall.now() - (leftAt ?? this.loadedAt);
  }

  /** The time of day since which an untimed game has waited for a seat. One of an earlier release has noted none. */
  awaitedSince(seat: number): number {
    const { game, state } = this.table;
    if (state.waits) return state.waits[seat] ?? Infinity;
    return awaitedSeats(game, state).includes(seat) ? this.loadedAt : Infinity;
  }

  dueAt(seat: number): number {
    return this.awaitedSince(seat) + paceMs(this.table.state);
  }

  hasWaitedFor(seat: number, milliseconds: number): boolean {
    return this.awaitedSince(seat) + milliseconds <= this.wall.now();
  }

  isOverdue(seat: number): boolean {
    return this.dueAt(seat) <= this.wall.now();
  }

  /** A spectator has no token. */
  arrive(tokenHash: string | undefined): void {
    if (tokenHash === undefined) this.spectators += 1;
    else {
      this.players.add(tokenHash);
      this.goneWhenReady.delete(tokenHash);
    }
    this.review();
  }

  depart(tokenHash: string | undefined): void {
    if (tokenHash === undefined) {
      this.spectators -= 1;
      return;
    }
    this.players.delete(tokenHash);
    if (seatOf(this.table.state, { tokenHash }) !== undefined)
      this.leftAt.set(tokenHash, this.wall.now());
    this.drop(tokenHash);
    this.review();
  }

  /** To be called after every change to the table. */
  review(): void {
    for (const tokenHash of this.goneWhenReady) {
      if (this.isReady(tokenHash)) continue;
      this.goneWhenReady.delete(tokenHash);
      this.drop(tokenHash);
    }
    for (const watch of this.watches) {
      if (!watch.due(this.table.state)) this.clear(watch);
      else watch.cancel ??= this.wall.after(watch.delay, () => this.act(watch));
    }
    this.awaitOverdue();
  }

  stop(): void {
    for (const watch of this.watches) this.clear(watch);
    this.nextOverdue.clear();
  }

  private awaitOverdue(): void {
    const left = this.table.state.seats.map((_, seat) => this.dueAt(seat) - this.wall.now());
    const soonest = Math.min(...left.filter((one) => one > 0));
    if (Number.isFinite(soonest)) this.nextOverdue.set(soonest);
    else this.nextOverdue.clear();
  }

  private isReady(tokenHash: string): boolean {
    const { game, state } = this.table;
    const seat = seatOf(state, { tokenHash });
    return (
      seat !== undefined &&
      state.game !== undefined &&
      game.clock?.isReady?.(state.game, seat) === true
    );
  }

  private drop(tokenHash: string): void {
    this.table.submit((state) => {
      const seat = seatOf(state, { tokenHash });
      if (!this.players.has(tokenHash) && this.isReady(tokenHash))
        this.goneWhenReady.add(tokenHash);
      return seat === undefined ? OK : { kind: 'drop', seat, lastOne: this.players.size === 0 };
    });
  }

  private clear(watch: Watch): void {
    watch.cancel?.();
    watch.cancel = undefined;
  }

  private act(watch: Watch): void {
    this.clear(watch);
    this.table.submit((state) => watch.due(state) ?? OK);
  }

  /** A host on a phone drops whenever they switch apps to send the link, and must get it back. */
  private ownerBack({ host, owner }: TableState): PresenceInput | undefined {
    return host !== owner && this.seats().includes(owner)
      ? { kind: 'host', seat: owner }
      : undefined;
  }

  /** A player who is back has lost no device, so the host's code for their seat must stop working. */
  private returned({ seats }: TableState): PresenceInput | undefined {
    const seat = seats.findIndex(
      (one) => one.hostCode?.open && this.players.has(one.tokenHash ?? ''),
    );
    return seat < 0 ? undefined : { kind: 'returned', seat };
  }

  private newHost({ host }: TableState): PresenceInput | undefined {
    const present = this.seats();
    const [seat] = present;
    return seat === undefined || present.includes(host) ? undefined : { kind: 'host', seat };
  }

  private allBack({ dropped, seats }: TableState): PresenceInput | undefined {
    const present = this.seats();
    const missing = seats.some(
      (held, seat) => dropped.includes(seat) && !isBotPlaying(held) && !present.includes(seat),
    );
    return dropped.length > 0 && present.length > 0 && !missing ? { kind: 'allBack' } : undefined;
  }
}
