import { expect, test } from 'vitest';
import { afterTheVirus } from '#server/games/after-the-virus/game.ts';
import { Device } from '#tests/support/device.ts';
import { startTestServer } from '#tests/support/server.ts';
import { position } from './support/game.ts';

test('a win is its player’s alone, outlives a restart, and is kept once', async () => {
  const { state } = position({ turn: 20, has: { saved: 20 } });
  const server = await startTestServer({
    games: [{ ...afterTheVirus, start: () => structuredClone(state) }],
  });
  const [ada, stranger] = [await Device.visit(server), await Device.visit(server)];
  const winsOf = async ({ cookie }, game = afterTheVirus.id) =>
    (await fetch(`${server.url}/api/player/wins/${game}`, { headers: { cookie } })).json();
  const play = async (command) => {
    const { id, token } = await ada.createTable({ game: afterTheVirus.id });
    const player = await server.connect(id, token);
    await player.ask('start');
    expect(await player.play(command, '20 0')).toEqual({ ok: true });
  };
  await play({ type: 'concede', conceding: true });
  expect(await winsOf(ada)).toEqual({ wins: [] });
  await play({ type: 'done', done: true });
  await play({ type: 'done', done: true });
  await server.restart({ port: server.port });
  expect([await winsOf(ada), await winsOf(stranger)]).toEqual([
    { wins: ['1A ranger normal'] },
    { wins: [] },
  ]);
  expect((await winsOf(ada, 'chess')).error.code).toBe('unknownGame');
});
