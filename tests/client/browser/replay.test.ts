import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { DATABASE_FILE } from '#server/storage/sqlite/sqlite.ts';
import { range } from '#shared/lists.ts';
import { sitDownAt } from '#tests/games/virus/browser/position.ts';
import { scenario } from '#tests/games/virus/support/scenario.ts';
import { thawed } from '#tests/saves/frozen.ts';
import { BUILT_CLIENT, browserTest, PHONE, Visitor } from '#tests/support/browser.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { sealReplay } from '#tests/support/replays.ts';
import { startTestServer } from '#tests/support/server.ts';
import { timesSeen } from './people.ts';

const { id, board } = JSON.parse(String(thawed('tables.json')))['spy ended'];

async function atTheReplay(viewport?) {
  const dataDirectory = tempFolder();
  writeFileSync(join(dataDirectory, DATABASE_FILE), thawed(DATABASE_FILE));
  const server = await startTestServer({ dataDirectory, clientDirectory: BUILT_CLIENT });
  const viewer = await Visitor.arrive(`${server.url}/t/${id}/replay`, viewport);
  await viewer.press('Pause');
  return { server, viewer };
}

const positionOf = async ({ page }) => Number(await page.getByLabel('Position').inputValue());

function pick({ page }, buffer) {
  const file = { name: 'replay.json', mimeType: 'application/json', buffer };
  return page.locator('input[type=file]').setInputFiles(file);
}

browserTest(
  'a replay steps, jumps to a turn, and shows as much as its viewpoint knew',
  async () => {
    const { viewer } = await atTheReplay();
    const { page } = viewer;
    expect(await page.locator('.turn-mark').count()).toBe(board.turn);
    await page.locator('.turn-mark').nth(2).click();
    await viewer.sees(/^Turn 3/);
    const third = await positionOf(viewer);
    await viewer.press('Step on', 'Step back');
    await page.keyboard.press('.');
    expect(await positionOf(viewer)).toBe(third + 1);

    const roles = () => page.locator('.revealed').count();
    expect([await roles(), await viewer.button(/^Hold/).count()]).toEqual([0, 0]);
    await viewer.picture('replay public');
    await page.getByLabel('Seen as').selectOption({ index: 2 });
    await viewer.button(/^Hold/).waitFor();
    expect(await roles()).toBe(0);
    await viewer.picture('replay seat');
    const lit = page.locator(
      ':is(.dock, .tray) .button:not([aria-disabled=true]), .targets button',
    );
    for (const _ of range(25)) {
      await page.keyboard.press('.');
      expect(await lit.allTextContents()).toEqual([]);
    }
    await page.locator('.turn-mark').nth(2).click();
    await page.getByLabel('Seen as').selectOption('All secrets');
    await expect.poll(roles).toBe(3);
    await viewer.picture('replay secrets');

    await viewer.press('Speed 1×', 'Speed 2×', 'Speed 4×', 'Play');
    await viewer.sees(/^Turn 4/);
  },
);

browserTest(
  'a downloaded replay opens on another server after an editor has saved it',
  async () => {
    const { server, viewer } = await atTheReplay(PHONE);
    await viewer.page.getByLabel('Seen as').selectOption('All secrets');
    await viewer.sees(/^Grace: (Loyal|Spy)/);
    await viewer.picture('replay phone');
    await viewer.press('Summary');
    const figures = await viewer.page.locator('table.figures').innerText();
    expect(figures).toMatch(/Grace.*Role.*Rooms laid\s+[1-9]/s);
    await viewer.picture('replay summary');
    const downloading = viewer.page.waitForEvent('download');
    await viewer.press('Download the replay');
    const replay = JSON.parse(readFileSync(await (await downloading).path(), 'utf8'));

    const { seats, steps } = replay;

    const other = await server.restart({ dataDirectory: tempFolder() });
    await viewer.page.goto(other.url);
    await viewer.page.getByText('Open a replay file').tap();
    await pick(viewer, Buffer.from(JSON.stringify(replay).slice(0, 999)));
    await viewer.sees('That replay is cut off');
    await viewer.picture('replay refused');
    await pick(viewer, Buffer.from(JSON.stringify(sealReplay({ game: 'chess', seats, steps }))));
    await viewer.sees(/chess.*which this server does not have/);

    const edited = JSON.stringify(replay, null, 2).replaceAll('\n', '\r\n');
    await pick(viewer, Buffer.from(`\ufeff${edited}`, 'utf16le'));
    await viewer.press('Summary');
    expect(await viewer.page.locator('table.figures').innerText()).toBe(figures);
    expect(await timesSeen(viewer, 'Link to this replay')).toBe(0);
    await viewer.press(/^Turn 2/);
    await viewer.page.locator('table.figures').waitFor({ state: 'hidden' });
  },
);

browserTest('a replay shows a stand-in only from its first move on', async () => {
  const { player, mate, wall, server, watchId, mates } = await sitDownAt(
    scenario('[start A B]-[red]', { board: { wayOpen: true } }),
  );
  await mate({ type: 'move', to: '1,0' });
  await player.tapMap('Take the way out');
  await player.press('Leave for good');
  await mates[0].ask('standIn');
  const status = () => {
    wall.advance(2000);
    return mates[0].table.status;
  };
  await expect.poll(status, { timeout: 60_000, interval: 10 }).toBe('ended');

  await player.page.goto(`${server.url}/t/${watchId}/replay`);
  await player.press('Pause');
  await player.page.getByLabel('Position').fill('1');
  expect(await timesSeen(player, /\bbot\b/)).toBe(0);
  await player.press('Summary');
  await player.sees(/^Grace made 1 move, and a bot made \d+ in that seat/);
  await player.picture('replay stand-in');
  await player.press('A bot plays for Grace');
  await player.sees('bot stands in');
  await player.sees('A bot is playing for Grace');
});
