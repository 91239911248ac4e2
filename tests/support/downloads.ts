import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { refusal as cardsRefusal } from '#shared/games/after-the-virus/refusals.ts';
import { refusal as necroRefusal } from '#shared/games/necro-virus/refusals.ts';
import { refusal as virusRefusal } from '#shared/games/virus/refusals.ts';
import { refusal as plagueRefusal } from '#shared/games/zombie-plague/refusals.ts';
import { sum } from '#shared/lists.ts';
import { BUILT_CLIENT, Visitor } from './browser.ts';
import { startTestServer } from './server.ts';

/** For each game: a sentence that only its code has, and the way to its drawn board with sound. */
const GAMES = {
  virus: {
    sentence: virusRefusal('heroOut').message,
    async play(player: Visitor) {
      await player.press(/^Play solo/, 'Ready');
      await player.page.locator('.map canvas').waitFor();
      await player.page.getByRole('timer').waitFor();
    },
  },
  'zombie-plague': {
    sentence: plagueRefusal('nothingToUndo').message,
    async play({ page }: Visitor) {
      await page.getByRole('region', { name: 'Zombie Plague' }).getByText('Play solo').click();
      await page.locator('canvas').first().waitFor();
    },
  },
  'after-the-virus': {
    sentence: cardsRefusal('legWound').message,
    async play(player: Visitor) {
      await player.page
        .getByRole('region', { name: 'After the Virus' })
        .getByText('Play solo')
        .click();
      await player.press('Play the Ranger');
      await player.sees('Turn 1');
    },
  },
  'necro-virus': {
    sentence: necroRefusal('throughWalls').message,
    async play(player: Visitor) {
      await player.page.getByRole('region', { name: 'Necro Virus' }).getByText('Play solo').click();
      await player.press('Start here');
      await player.page.locator('.map canvas').waitFor();
    },
  },
};

function watchRequests(page: Page) {
  const addresses = new Set<string>();
  page.on('request', (request) => addresses.add(request.url()));
  page.on('websocket', (socket) => addresses.add(socket.url()));
  const textsOf = (ending: string) => {
    const files = [...addresses].filter((address) => address.endsWith(ending));
    return Promise.all(files.map(async (address) => (await fetch(address)).text()));
  };
  return async () => {
    const [scripts, sheets] = [await textsOf('.js'), await textsOf('.css')];
    const ids = Object.keys(GAMES);
    return {
      kilobytes: sum(scripts, (text) => gzipSync(text).length) / 1000,
      hasPixi: scripts.some((text) => /pixi/i.test(text)),
      hasColyseus: scripts.some((text) => text.includes('@colyseus/')),
      codeOf: ids.filter((id) => scripts.some((text) => text.includes(GAMES[id].sentence))),
      stylesOf: ids.filter((id) => sheets.some((text) => text.includes(`.${id}{`))),
      hosts: [...new Set([...addresses].map((address) => new URL(address).host))].filter(Boolean),
    };
  };
}

export const MEASURED_GAMES = Object.keys(GAMES);

/** What a first visit loads for the front page, and in all once a game is under way. */
export async function measureDownloads(game: string) {
  const server = await startTestServer({ clientDirectory: BUILT_CLIENT });
  const player = await Visitor.arrive('about:blank');
  const loaded = watchRequests(player.page);
  await player.page.goto(server.url, { waitUntil: 'networkidle' });
  const frontPage = await loaded();
  await GAMES[game].play(player);
  return { frontPage, withTable: await loaded(), ownHost: new URL(server.url).host };
}
