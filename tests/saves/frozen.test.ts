import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { clueWords } from '#client/games/virus/clues/words.ts';
import { GAMES } from '#server/games/index.ts';
import { DATABASE_FILE } from '#server/storage/sqlite/sqlite.ts';
import { cluesDealt } from '#shared/games/virus/content/clues.ts';
import { momentsOf, readReplay } from '#shared/table/replay-reader.ts';
import { KITS } from '#tests/games/index.ts';
import { Device } from '#tests/support/device.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';
import { OK } from '#tests/support/tally-table.ts';
import { FOLDER, thawed, VERSIONS } from './frozen.ts';

const lastBoardOf = (text, { migrations }) =>
  momentsOf(readReplay(text), migrations).at(-1).state.board;

describe.for(VERSIONS)('what version %s stored', (version) => {
  const tables = JSON.parse(String(thawed('tables.json', version)));

  test.for(Object.keys(tables))('%s opens as it was, and plays on to its replay', async (name) => {
    // The oldest tables name no game, as there was only one.
    const { game = 'virus', id, tokens, cookie, time, seats, board } = tables[name];
    const [dataDirectory, wall] = [tempFolder(), new ManualClock()];
    writeFileSync(join(dataDirectory, DATABASE_FILE), thawed(DATABASE_FILE, version));
    const server = await startTestServer({ wall, dataDirectory });
    // The host is in a browser. Before there were player keys, that kept the seat's token.
    const browser = cookie ? new Device(server.url, cookie) : await Device.visit(server);
    if (!cookie) await browser.handOver({ id, token: tokens[0], openedAt: 1 });
    expect(await browser.yours()).toMatchObject(board?.ending ? [] : [{ id }]);
    const players = [await browser.play(id)];
    for (const token of tokens.slice(1)) players.push(await server.connect(id, token));
    const [host] = players;
    expect(players.map(({ seat }) => seat)).toMatchObject(seats);
    expect({ board: host.board }).toMatchObject({ board });
    expect(await host.clock()).toEqual({ time, running: false });
    expect(host.chat).toMatchObject([{ text: 'Good luck' }]);

    if (!board?.ending) expect(await host.ask(board ? 'resume' : 'start')).toEqual(OK);
    await KITS[game].saves.playOn(players, wall);
    const { body: replay } = await server.get(`/api/tables/${id}/replay`);
    expect(lastBoardOf(JSON.stringify(replay), KITS[game].saves)).toEqual(host.board);
    expect(server.logged).toEqual([]);
  });

  const replayed = Object.keys(KITS).filter((game) => KITS[game].saves.replay.table in tables);

  test.for(replayed)('a downloaded replay of %s opens', (game) => {
    const { file, table } = KITS[game].saves.replay;
    const board = lastBoardOf(String(thawed(file, version)), KITS[game].saves);
    expect(board).toMatchObject(tables[table].board);
  });
});

test('a released game of Virus keeps its Exits, cards and zones, and is not dealt again', async () => {
  const tables = JSON.parse(String(thawed('tables.json', '0.2.0')));
  const dataDirectory = tempFolder();
  writeFileSync(join(dataDirectory, DATABASE_FILE), thawed(DATABASE_FILE, '0.2.0'));
  const server = await startTestServer({ wall: new ManualClock(), dataDirectory });
  const { id, tokens, board } = tables['spy mid-prompt'];
  const player = await server.connect(id, tokens[0]);
  expect(player.board.exits).toEqual(board.exits);
  expect(cluesDealt(player.board).map(clueWords.text)).toContain('West of Start');

  const again = await server.get(`/api/tables/${tables['co-op ended'].id}/again`);
  expect(again).toMatchObject({ status: 409, body: { error: { code: 'dealChanged' } } });
});

test('every game has a frozen replay', () => {
  const frozen = VERSIONS.flatMap((version) => readdirSync(join(FOLDER, version)));
  for (const { id } of GAMES) expect(frozen).toContain(`${KITS[id].saves.replay.file}.gz`);
});
