import { Room } from '@colyseus/core';
import type { Schema } from '@colyseus/schema';
import { filterFrames } from './frame-filter.ts';
import { LeanSerializer } from './lean-serializer.ts';

/** Colyseus's room, with the frame filter and the lean serializer in place. */
export class AdaptedRoom extends Room<{ state: Schema }> {
  constructor() {
    super();
    filterFrames(this);
  }

  /** Colyseus calls it with its own whenever the state is set. */
  override setSerializer(): void {
    super.setSerializer(new LeanSerializer());
  }
}
