import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DATABASE_FILE } from '#server/storage/sqlite.ts';
import { momentsOf, readReplay } from '#shared/table/replay-reader.ts';
import { MIGRATIONS } from '#shared/virus/migrations.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';
import { OK } from '#tests/support/tally-table.ts';
import { playUntil } from '#tests/support/virus/lockstep.ts';
import { thawed, VERSIONS } from './frozen.ts';

const lastBoardOf = (text) => momentsOf(readReplay(text), MIGRATIONS).at(-1).state.board;

describe.for(VERSIONS)('what version %s stored', (version) => {
  const tables = JSON.parse(String(thawed('tables.json', version)));

  test.for(Object.keys(tables))('%s opens as it was, and plays on to its replay', async (name) => {
    const { id, tokens, time, seats, board } = tables[name];
    const [dataDirectory, wall] = [tempFolder(), new ManualClock()];
    writeFileSync(join(dataDirectory, DATABASE_FILE), thawed(DATABASE_FILE, version));
    const server = await startTestServer({ wall, dataDirectory });
    const players = [];
    for (const token of tokens) players.push(await server.connect(id, token));
    const [host] = players;
    expect(players.map(({ seat }) => seat)).toMatchObject(seats);
    expect({ board: host.board }).toMatchObject({ board });
    expect(await host.clock()).toEqual({ time, running: false });
    expect(host.chat).toMatchObject([{ text: 'Good luck' }]);

    if (!board?.ending) expect(await host.ask(board ? 'resume' : 'start')).toEqual(OK);
    await playUntil(players, wall, ({ ending }) => ending);
    const { body: replay } = await server.get(`/api/tables/${id}/replay`);
    expect(lastBoardOf(JSON.stringify(replay))).toEqual(host.board);
    expect(server.logged).toEqual([]);
  });

  test('a downloaded replay opens', () => {
    const { board } = tables['spy ended'];
    expect(lastBoardOf(String(thawed('replay.json', version)))).toMatchObject(board);
  });
});
