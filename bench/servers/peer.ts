import type { Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { requireFromPeer } from '../peer-package.ts';
import { announce, LOOPBACK } from './announce.ts';
import { peerGame } from './peer-game.ts';

interface Update {
  type: string;
  args: unknown[];
}

/** As much of boardgame.io's server as is used here. */
interface Peer {
  SocketIO: new (options: object) => object;
  Server(options: object): {
    db: { setState(match: string, state: unknown): void };
    run(options: object): Promise<{ appServer: HttpServer }>;
  };
}

const { Server, SocketIO } = requireFromPeer('boardgame.io/server') as Peer;

/** Like the peer's own, but it leaves the log of moves out of a patch: the facts take its place. */
const listeners = new Map<string, (update: Update) => void>();
const pubSub = {
  subscribe: (channel: string, listener: (update: Update) => void) =>
    listeners.set(channel, listener),
  unsubscribeAll: (channel: string) => listeners.delete(channel),
  publish(channel: string, { type, args }: Update): void {
    const sent =
      type === 'patch' ? args.with(3, { ...(args[3] as object), deltalog: undefined }) : args;
    listeners.get(channel)?.({ type, args: sent });
  },
};

const server = Server({
  games: [peerGame],
  origins: false,
  transport: new SocketIO({ pubSub, socketOpts: { transports: ['websocket'] } }),
});

// Its store in memory would copy the whole log at every move.
const setState = server.db.setState.bind(server.db);
server.db.setState = (match, state) => setState(match, state);

// It hands `port` to Node's `listen`, and has no other way to name a host.
const { appServer } = await server.run({ port: { port: 0, host: LOOPBACK } });
announce((appServer.address() as AddressInfo).port);
