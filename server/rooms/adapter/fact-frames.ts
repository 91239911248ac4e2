import { getMessageBytes, Protocol } from '@colyseus/core';
import { Packr } from 'msgpackr';
import { type AddressedFact, factsFor } from '#shared/table/facts.ts';

/** It names the keys of like facts once a message, as the SDK does in what it sends. */
const packr = new Packr({ useRecords: true });

export function frameOf(type: string, message: unknown): Uint8Array {
  return getMessageBytes.raw(Protocol.ROOM_DATA, type, undefined, packr.pack(message));
}

/** The `facts` message of one input. It is packed once for all who are told nothing in private. */
export class FactFrames {
  private readonly common: Uint8Array | undefined;

  constructor(private readonly facts: readonly AddressedFact[]) {
    this.common = this.pack(undefined);
  }

  /** Nothing if there is nothing to tell. A spectator has no seat. */
  frameFor(seat: number | undefined): Uint8Array | undefined {
    const isConfidant =
      seat !== undefined &&
      this.facts.some(({ audience }) => audience !== 'everyone' && audience.includes(seat));
    return isConfidant ? this.pack(seat) : this.common;
  }

  private pack(seat: number | undefined): Uint8Array | undefined {
    const known = factsFor(this.facts, seat);
    if (known.length === 0) return undefined;
    return frameOf('facts', known);
  }
}
