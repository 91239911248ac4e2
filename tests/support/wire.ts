import { Encoder, Reflection } from '@colyseus/schema';
import { mirror } from '#server/rooms/mirror.ts';
import { newRoomState } from '#server/rooms/room-state.ts';
import type { Game } from '#server/table/game.ts';

const BUFFER_BYTES = 256 * 1024;

/** A room's path from a plain board to a client's copy of it, without the socket. */
export class Wire {
  private readonly encoder: Encoder;
  private readonly buffer = new Uint8Array(BUFFER_BYTES);
  private readonly client;
  private shown = {};

  constructor(boardSchema: Game['boardSchema']) {
    this.encoder = new Encoder(newRoomState({ boardSchema }));
    this.client = this.connect();
  }

  /** The server's own copy. */
  get board() {
    return this.encoder.state.board;
  }

  /** Publishes a board, and gives what a client that has had every patch now holds. */
  send(board: object) {
    mirror(this.encoder.state, { board }, this.shown);
    this.shown = { board };
    this.client.decode(this.encoder.encode({ offset: 0 }, undefined, this.buffer));
    this.encoder.discardChanges();
    return this.client.state.board.toJSON();
  }

  /** What a client that joins now holds. */
  joinLate() {
    return this.connect().state.board.toJSON();
  }

  private connect() {
    const client = Reflection.decode(Reflection.encode(this.encoder));
    client.decode(this.encoder.encodeAll({ offset: 0 }, this.buffer));
    return client;
  }
}
