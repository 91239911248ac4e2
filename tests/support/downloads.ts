import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { sum } from '#shared/lists.ts';
import { BUILT_CLIENT, Visitor } from './browser.ts';
import { startTestServer } from './server.ts';

function watchRequests(page: Page) {
  const addresses = new Set<string>();
  page.on('request', (request) => addresses.add(request.url()));
  page.on('websocket', (socket) => addresses.add(socket.url()));
  return async () => {
    const scripts = [...addresses].filter((address) => address.endsWith('.js'));
    const texts = await Promise.all(scripts.map(async (address) => (await fetch(address)).text()));
    return {
      kilobytes: sum(texts, (text) => gzipSync(text).length) / 1000,
      hasPixi: texts.some((text) => /pixi/i.test(text)),
      hosts: [...new Set([...addresses].map((address) => new URL(address).host))].filter(Boolean),
    };
  };
}

/** What a first visit loads for the front page, and in all once a game is drawn and has sound. */
export async function measureDownloads() {
  const server = await startTestServer({ clientDirectory: BUILT_CLIENT });
  const player = await Visitor.arrive('about:blank');
  const loaded = watchRequests(player.page);
  await player.page.goto(server.url, { waitUntil: 'networkidle' });
  const frontPage = await loaded();
  await player.press(/^Play solo/, 'Accept the rest', 'Ready');
  await player.page.locator('.map canvas').waitFor();
  await player.page.getByRole('timer').waitFor();
  return { frontPage, withTable: await loaded(), ownHost: new URL(server.url).host };
}
