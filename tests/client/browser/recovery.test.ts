import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { sitDownAt } from '#tests/games/virus/browser/position.ts';
import { scenario } from '#tests/games/virus/support/scenario.ts';
import { BUILT_CLIENT, browserTest } from '#tests/support/browser.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { runSql, savedInputs } from '#tests/support/tally-table.ts';

const PATIENTLY = { timeout: 30_000 };
const ROW = '[A]-[red]-[blue]';
const moves = (server) => savedInputs(server).filter(({ command }) => command?.type === 'move');

browserTest('after an upgrade a tab reloads by itself, and is back in its seat', async () => {
  const { player, server } = await sitDownAt(scenario(ROW));
  await player.tapMap('Move east');
  await player.button('Move west').waitFor();
  const clientDirectory = tempFolder();
  cpSync(BUILT_CLIENT, clientDirectory, { recursive: true });
  const page = join(clientDirectory, 'index.html');
  writeFileSync(page, readFileSync(page, 'utf8').replace('<title>', '<title>New '));

  const upgraded = await server.restart({ port: server.port, clientDirectory });
  await player.sees('The game has been updated');
  await player.sees('Nothing was lost');
  expect(moves(upgraded)).toHaveLength(1);
});

browserTest('a table says that it cannot save, for as long as that lasts', async () => {
  const { player, server, wall, shows } = await sitDownAt(scenario(ROW));
  await player.button('Move east').waitFor();
  runSql(
    server,
    "create trigger broken before insert on journal begin select raise(fail, 'No'); end",
  );
  await player.tapMap('Move east');
  const banner = player.page.getByText('The server cannot save just now');
  await banner.waitFor();
  await player.picture('store down');

  runSql(server, 'drop trigger broken');
  wall.advance(2000);
  await banner.waitFor({ state: 'hidden' });
  await player.tapMap('Move east');
  await shows({ heroes: [{ cell: '2,1' }] });
});

/** In the page: the connection is cut at the first move, before or after it has been sent. */
function cutAtTheFirstMove(lost) {
  const { send } = WebSocket.prototype;
  window.movesSent = 0;
  WebSocket.prototype.send = function (bytes) {
    const cut = new TextDecoder().decode(bytes).includes('move') && ++window.movesSent === 1;
    if (!cut || lost === 'its answer') send.call(this, bytes);
    if (cut) this.close();
  };
}

for (const [lost, made, told] of [
  ['the tap', 0, ['The game is paused.']],
  ['its answer', 1, []],
]) {
  browserTest(`a player learns what became of a move when ${lost} is lost`, async () => {
    const prepare = (page) => page.addInitScript(cutAtTheFirstMove, lost);
    const { player, server, mates } = await sitDownAt(scenario('[A B]-[red]-[blue]'), { prepare });
    const { page } = player;
    await player.tapMap('Move east');
    await expect.poll(() => page.evaluate('movesSent'), PATIENTLY).toBe(2);
    await mates[0].settle();
    await player.settle();
    await expect.poll(() => page.locator('.toast').allInnerTexts(), PATIENTLY).toEqual(told);
    expect(moves(server)).toHaveLength(made);
  });
}
