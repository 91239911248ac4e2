import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { LIMITS } from '#server/limits.ts';
import { DATABASE_FILE } from '#server/storage/sqlite/sqlite.ts';
import { newCode } from '#server/table/ids.ts';
import { range } from '#shared/lists.ts';
import { sitDownAt } from '#tests/games/virus/browser/position.ts';
import { scenario } from '#tests/games/virus/support/scenario.ts';
import { thawed } from '#tests/saves/frozen.ts';
import { BUILT_CLIENT, browserTest, DESKTOP, PHONE, Visitor } from '#tests/support/browser.ts';
import { LAN_NAME, launchedWithPageCache } from '#tests/support/chromium.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { lowerLimit } from '#tests/support/limits.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';
import { ofSeats, runSql } from '#tests/support/tally-table.ts';
import { sitAs, timesSeen, typeCode } from './people.ts';

const WARNING = 'This browser stores nothing for this site';
const serve = (setup = {}) =>
  startTestServer({ wall: new ManualClock(), clientDirectory: BUILT_CLIENT, ...setup });

function blockScriptStorage() {
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('Access is denied', 'SecurityError');
    },
  });
}

/** As a browser does that is told to keep no cookies: none is sent, and none is taken. */
function blockCookies() {
  const send = fetch;
  window.fetch = (address, request) => send(address, { ...request, credentials: 'omit' });
}

/** Ada hosts through the SDK, and a browser stands at her invitation. */
async function invited(...blocks) {
  const server = await serve();
  const { id, token } = await server.createTable();
  const host = await server.connect(id, token);
  const guest = await Visitor.arrive(`${server.url}/healthz`, PHONE);
  for (const block of blocks) await guest.page.context().addInitScript(block);
  await guest.page.goto(`${server.url}/t/${id}`);
  return { server, id, host, guest };
}

browserTest.for([
  ['script storage is erased', []],
  ['script storage is blocked', [blockScriptStorage]],
  ['cookies are blocked', [blockCookies]],
])('a seat outlasts a reload when %s', async ([, blocks]) => {
  const { server, host, guest } = await invited(...blocks);
  await sitAs(guest, 'Grace');
  expect(await timesSeen(guest, WARNING)).toBe(0);
  await host.ask('start');
  await guest.button('Menu').waitFor();
  expect(await guest.page.evaluate(() => document.cookie)).toBe('');
  if (blocks.length === 0) await guest.page.evaluate(() => localStorage.clear());

  await guest.page.reload();
  await guest.press('Menu');
  await guest.page.locator('.seats li', { hasText: 'Grace' }).getByText('you').waitFor();
  await guest.page.goto(server.url);
  await guest.link('Go back').waitFor();
});

browserTest(
  'a browser that stores nothing is told before it takes a seat, and can still play',
  async () => {
    const { server, host, guest } = await invited(blockScriptStorage, blockCookies);
    await guest.sees(WARNING);
    await guest.picture('stores-nothing-phone');
    await sitAs(guest, 'Grace');
    await guest.press('I am ready');
    await host.until(() => host.table.seats[1].ready);
    await guest.page.goto(server.url);
    await guest.sees(WARNING);
    await guest.picture('stores-nothing-home-phone');
  },
);

browserTest('two tabs of one browser take one seat', async () => {
  const { host, guest } = await invited();
  const second = new Visitor(await guest.page.context().newPage());
  await second.page.goto(guest.page.url());
  await second.sees('You are invited');
  await sitAs(guest, 'Grace');
  await sitAs(second, 'Grace');
  await guest.sees('Your seat is open in another tab');
  expect(ofSeats(host, 'name')).toEqual(['Ada', 'Grace']);
});

browserTest(
  'another player’s seat code is refused with the reason, and costs nothing',
  async () => {
    const { server, id, host, guest } = await invited();
    await sitAs(guest, 'Grace');
    const { body } = await server.post(`/api/tables/${id}/transfers`, {
      token: await server.sit(id, 'Alan'),
    });
    const second = new Visitor(await guest.page.context().newPage());
    await second.page.goto(server.url);
    await typeCode(second, body.code);
    await second.sees('This browser already has another seat in that game');
    await guest.page.reload();
    await guest.press('I am ready');
    await host.until(() => host.table.seats[1].ready);
    expect((await server.post('/api/transfers', body)).status).toBe(200);
  },
);

browserTest('the host brings back a player who lost her device, and everyone is told', async () => {
  const {
    player: ada,
    mates,
    server,
    id,
    tokens,
  } = await sitDownAt(scenario('[start A B C]-[red]'));
  const old = await Visitor.seated(server.url, id, tokens[1], PHONE);
  const alan = await Visitor.seated(server.url, id, tokens[2], PHONE);
  await Promise.all([mates[0].closed, mates[1].closed]);
  await old.page.goto(`${server.url}/healthz`);

  await ada.press('Lost device? Make a seat code for Grace', /^Everyone at the table is told/);
  const link = await ada.page.getByLabel('Or send them this link').inputValue();
  await ada.picture('host-code');
  await alan.sees('Ada, as host, made a code that moves Grace’s seat');
  await alan.press('OK');

  const fresh = await Visitor.arrive(link, PHONE);
  await fresh.press('Move my seat here');
  await fresh.sees('Get ready');
  await alan.page.reload();
  await alan.sees('Grace’s seat has moved to another device, by a code that Ada made as host');
  await alan.picture('host-code-used-phone');

  await old.page.goto(server.url);
  await old.sees('the host gave your seat to another device');
  const { y } = await old.page.getByRole('link', { name: 'See that table' }).boundingBox();
  expect(y).toBeLessThan(PHONE.height);
  expect(await old.link('Go back').count()).toBe(0);
  await old.follow('Seat moved');
  await old.sees('While you were away, the host made a code for your seat');
  await old.picture('displaced-phone');
});

browserTest(
  'leaving for another site is a drop at once, and Back returns to the seat',
  async () => {
    const viewport = { ...DESKTOP, browser: await launchedWithPageCache() };
    const { player, mates, server } = await sitDownAt(scenario('[start A B]-[red]'), { viewport });
    const [{ page }, [grace]] = [player, mates];
    await page.getByRole('timer').waitFor();
    await page.evaluate(() => Object.assign(window, { samePage: true }));
    await page.goto(`http://${LAN_NAME}:${server.port}/healthz`);
    await grace.until(() => grace.table.status === 'paused');
    expect(ofSeats(grace, 'connected')).toEqual([false, true]);

    // The page must answer before it goes.
    await page.evaluate(() => void setTimeout(() => history.back()));
    await grace.until(() => grace.table.seats[0].connected);
    expect(await page.evaluate(() => window.samePage)).toBe(true);
  },
);

browserTest(
  'the seats that version 0.3 kept in a browser are taken over, and count as no wrong code',
  async () => {
    lowerLimit(LIMITS.perAddress, 'wrongCodes', 2);
    const dataDirectory = tempFolder();
    writeFileSync(join(dataDirectory, DATABASE_FILE), thawed(DATABASE_FILE, '0.2.0'));
    const tables = JSON.parse(thawed('tables.json', '0.2.0'));
    const [playing, lobby, hidden] = ['spy mid-clock', 'spy lobby', 'co-op lobby'].map(
      (name) => tables[name],
    );
    const deleted = range(25).map(() => ({ id: newCode('table'), tokens: ['', 'old'] }));
    const stored = [...deleted, playing, lobby, hidden].flatMap((table) => [
      [`token ${table.id}`, table.tokens[1]],
      ...(table === hidden ? [] : [[`unfinished ${table.id}`, '1790000000000']]),
    ]);
    const server = await serve({ dataDirectory, rateLimit: true });
    const grace = await Visitor.arrive(`${server.url}/healthz`);
    const { page } = grace;
    await page.evaluate(
      (all) => all.map(([key, value]) => localStorage.setItem(`virus-lab ${key}`, value)),
      stored,
    );
    await page.goto(server.url);
    await expect.poll(() => page.locator('.yours li').count(), { timeout: 30_000 }).toBe(2);
    expect((await server.get(`/api/tables/${lobby.id}`)).status).toBe(200);

    // At a later visit the front page costs two requests, whatever it lists.
    const asked = new Set();
    page.on('request', (request) => asked.add(/\/api\/(.*)/.exec(request.url())?.[1]));
    await page.reload();
    await grace.sees('Your games');
    expect([...asked].filter(Boolean).sort()).toEqual(['front-page', 'player']);

    const watcher = await server.connect(playing.id);
    await page.goto(`${server.url}/t/${playing.id}`);
    await watcher.until(() => watcher.table.seats[1].connected);
    await page.goto(`${server.url}/t/${hidden.id}`);
    await grace.button('I am ready').waitFor();

    // A backup from before the upgrade knows the seat only by its token.
    await page.goto(`${server.url}/healthz`);
    await server.close();
    const restored = tempFolder();
    writeFileSync(join(restored, DATABASE_FILE), thawed(DATABASE_FILE, '0.2.0'));
    await serve({ dataDirectory: restored, port: server.port });
    await page.goto(`${server.url}/t/${hidden.id}`);
    await grace.button('I am ready').waitFor();
  },
);

browserTest('a seat taken after the cookie was cleared under an open page is kept', async () => {
  const { host, guest } = await invited();
  await guest.page.context().clearCookies();
  await sitAs(guest, 'Grace');
  await guest.page.reload();
  await guest.press('I am ready');
  await host.until(() => host.table.seats[1].ready);
});

browserTest('a stored seat that cannot be taken over just now is waited for', async () => {
  const server = await serve();
  const { id, token } = await server.createTable();
  runSql(
    server,
    "create trigger broken before insert on journal begin select raise(fail, 'No'); end",
  );
  const ada = await Visitor.seated(server.url, id, token);
  await ada.sees('could not reach or read its saved games');
  runSql(server, 'drop trigger broken');
  await ada.button('Add a bot').waitFor();
});

browserTest('a seat taken with nothing stored is kept once cookies are allowed', async () => {
  const { host, guest } = await invited(blockScriptStorage);
  const { page } = guest;
  await page.context().clearCookies();
  await page.evaluate(() => Object.assign(window, { fetchWithCookies: fetch }));
  await page.evaluate(blockCookies);
  await sitAs(guest, 'Grace');
  await guest.sees(WARNING);
  await page.evaluate(() => Object.assign(window, { fetch: window.fetchWithCookies }));
  await page.getByText(WARNING).waitFor({ state: 'hidden' });
  await page.reload();
  await guest.press('I am ready');
  await host.until(() => host.table.seats[1].ready);
});
