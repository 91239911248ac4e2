import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { OK } from '#shared/table/answer.ts';
import { announce, LOOPBACK } from './announce.ts';

/** No state, rules or store: it passes a command on to the other three, and answers its sender. */
class EchoRoom extends Room {
  override onCreate(): void {
    // As in our own rooms, so that no timer takes a share.
    this.patchRate = 60_000;
    this.onMessage('command', (client, payload: unknown) => {
      this.broadcast('echo', payload, { except: client });
      return OK;
    });
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('echo', EchoRoom);
await server.listen(0, LOOPBACK);
announce((http.address() as AddressInfo).port);
