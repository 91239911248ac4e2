import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { openSqliteStore } from '#server/storage/sqlite/sqlite.ts';
import { botGame } from '#tests/games/virus/support/bot-player.ts';
import { send, suggestion } from '#tests/games/virus/support/served.ts';
import { thawed } from '#tests/saves/frozen.ts';
import { bundledCommand } from '#tests/server/commands/command.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { pathOf, testWith } from '#tests/support/programs.ts';
import { failed, inDatabase, OK, refused } from '#tests/support/tally-table.ts';
import { journalOf } from './audit.ts';

const PRLIMIT = {
  commands: ['prlimit'],
  setting: 'PRLIMIT_PATH',
  howToInstall: 'it is part of util-linux, on Linux only',
};
const { serve } = bundledCommand();

testWith(PRLIMIT)(
  'on a full disk nothing happens, and play goes on once there is room',
  async () => {
    const directory = tempFolder();
    const { api, child, stop, log } = await serve(['--data-dir', directory]);
    // Only the soft limit, which can be raised again without privileges.
    const limitFiles = (bytes) =>
      execFileSync(pathOf(PRLIMIT), ['--pid', String(child.pid), `--fsize=${bytes}:`]);
    const { id, bots } = await botGame(api, 2, { spy: true });
    const players = bots.map(({ player }) => player);
    const player = players.find(({ seat }) => seat.view.prompt);
    const command = suggestion(player);
    const expectAgreement = () => {
      const { game } = journalOf(directory, id).at(-1);
      const view = virus.seatView(game, player.seat.seat);
      expect([player.board, player.seat.view]).toEqual([game.board, view]);
    };
    const { board } = player;

    limitFiles(1024);
    expect(await send(player, command, 'again')).toEqual(refused('storeDown'));
    expect(await player.say('Is it stuck?')).toEqual(refused('storeDown'));
    expect(await api.get('/healthz')).toMatchObject(failed(503, 'storeDown'));
    expect((await api.post('/api/tables', { game: 'virus', name: 'Eve' })).status).toBe(503);
    for (const one of players) {
      expect(await one.clock()).toMatchObject({ running: false });
      expect([one.table.storeDown, one.board]).toEqual([true, board]);
    }
    expectAgreement();

    limitFiles('unlimited');
    await player.until(() => !player.table.storeDown);
    expect(await send(player, command, 'again')).toEqual(OK);
    expect(player.board).not.toEqual(board);
    expect([(await api.get('/healthz')).status, (await player.clock()).running]).toEqual([
      200,
      true,
    ]);
    await stop('SIGKILL');
    expectAgreement();
    expect(journalOf(directory, id).filter(({ input }) => input.id === 'again')).toHaveLength(1);
    expect(await log).toMatch(/SQLITE_(FULL|IOERR)/);
  },
);

testWith(PRLIMIT)(
  'with no room to rewrite an old database the server starts, and does it next time',
  async () => {
    const directory = tempFolder();
    const flags = ['--data-dir', directory];
    writeFileSync(join(directory, 'virus-lab.sqlite'), thawed('virus-lab.sqlite', '0.2.0'));
    // Its migrations need room of their own, so they are made first.
    await (await openSqliteStore(directory)).close();
    inDatabase(directory, (database) => database.exec('pragma auto_vacuum = NONE; vacuum'));
    const canShrink = () =>
      inDatabase(directory, (database) => database.pragma('auto_vacuum', { simple: true }) > 0);
    const { id } = Object.values(JSON.parse(thawed('tables.json', '0.2.0')))[0];

    const through = [pathOf(PRLIMIT), '--fsize=200000'];
    const cramped = await serve([...flags, '--retention', 'lobby=never'], {}, { through });
    expect((await cramped.api.get(`/api/tables/${id}`)).status).toBe(200);
    await cramped.api.createTable();
    await cramped.stop('SIGKILL');
    expect(canShrink()).toBe(false);
    await serve(flags);
    expect(canShrink()).toBe(true);
  },
);
