import { type Client, SchemaSerializer } from '@colyseus/core';
import type { Schema } from '@colyseus/schema';

/** A whole late board is about 20 KB. The encoder warns each time that it has to grow a buffer. */
const BUFFER_BYTES = 64 * 1024;
const patchBuffer = new Uint8Array(BUFFER_BYTES);
const stateBuffer = new Uint8Array(BUFFER_BYTES);
const handshakes = new WeakMap<object, ReturnType<SchemaSerializer<Schema>['handshake']>>();

/**
 * Colyseus's serializer, less what it would keep for each room: two buffers, spare nodes, and a description of
 * the schema. The buffers can be shared because `adaptClient` copies every frame as it is sent.
 */
export class LeanSerializer extends SchemaSerializer<Schema> {
  override reset(state: Schema): void {
    this.fullEncodeBuffer = stateBuffer;
    super.reset(state);
    this.encoder.sharedBuffer = patchBuffer;
  }

  override getFullState(client?: Client): Uint8Array {
    // Another room may have used the buffer since.
    this.needFullEncode = true;
    return super.getFullState(client);
  }

  override applyPatches(clients: Client[]): boolean {
    const hasChanged = super.applyPatches(clients);
    // It keeps a list node for each object that its largest patch had, which was the whole board.
    (this.encoder.root as unknown as { _nodePool: unknown[] })._nodePool.length = 0;
    return hasChanged;
  }

  override handshake(): ReturnType<SchemaSerializer<Schema>['handshake']> {
    const root = this.encoder.state.constructor;
    const handshake = handshakes.get(root) ?? super.handshake();
    handshakes.set(root, handshake);
    return handshake;
  }
}
