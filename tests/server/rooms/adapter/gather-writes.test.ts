import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '#server/limits.ts';
import { add } from '#tests/support/tally.ts';
import { tallyGame } from '#tests/support/tally-table.ts';
import { serverRoomOf, serverSocketOf } from './inside.ts';

/** Calls back for each write that the server hands to the system for a player. */
function onWrite(player, written: () => void) {
  const wire = serverSocketOf(player)._socket;
  for (const method of ['_write', '_writev']) {
    const write = wire[method].bind(wire);
    wire[method] = (...details) => {
      written();
      write(...details);
    };
  }
}

/** The server pings only when the test moves its timer on. */
function gameWithoutPings() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  return tallyGame();
}

test('a command’s patch, facts and answer leave in one write', async () => {
  const { host } = await gameWithoutPings();
  await host.settle();
  const written = vi.fn();
  onWrite(host, written);
  const frames = host.frames.length;
  await host.play(add(1), 'round 1');
  expect([host.frames.length - frames, written.mock.calls.length]).toEqual([3, 1]);
});

test('the players are written to before a spectator', async () => {
  const { server, watchId, host, guest } = await gameWithoutPings();
  const spectator = await server.connect(watchId);
  await host.settle();
  const order = [];
  for (const player of [host, guest]) onWrite(player, () => order.push('player'));
  onWrite(spectator, () => order.push('spectator'));
  await host.play(add(1), 'round 1');
  await spectator.until(() => spectator.board.total === 1);
  expect(order).toEqual(['player', 'player', 'spectator']);
});

test('a ping is written after Colyseus’s round of the sockets, not during it', async () => {
  const { host } = await gameWithoutPings();
  await host.settle();
  const written = vi.fn();
  onWrite(host, written);
  vi.advanceTimersByTime(LIMITS.pingMs);
  expect(written).not.toHaveBeenCalled();
  await once(host.room.connection.transport.ws, 'ping');
  expect(written).toHaveBeenCalledOnce();
});

test('a socket that is closed is written to at once', async () => {
  const { server, watchId } = await gameWithoutPings();
  const spectator = await server.connect(watchId);
  const written = vi.fn();
  onWrite(spectator, written);
  const client = serverRoomOf(spectator).clients.get(spectator.room.sessionId);
  client.send('alias', 'Eve');
  client.leave(1000);
  expect(written).toHaveBeenCalled();
  expect([await spectator.closed, spectator.received('alias')]).toEqual([1000, ['Eve']]);
});
