import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { test } from 'vitest';
import { backUp } from '#server/storage/sqlite/backup.ts';
import { KITS } from '#tests/games/index.ts';
import { Device } from '#tests/support/device.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';

/** A release that changes what only some games store need not freeze the others again. */
const GAME_IDS = process.env.FREEZE_GAMES?.split(',') ?? Object.keys(KITS);

async function tableAt(server, wall, { game, options }, playTo) {
  const ada = await Device.visit(server);
  const { id, token } = await ada.createTable({ game, options });
  const tokens = [token];
  for (const name of KITS[game].saves.guests) tokens.push(await server.sit(id, name));
  const players = [];
  for (const one of tokens) players.push(await server.connect(id, one));
  await players[1].say('Good luck');
  if (playTo) {
    await players[0].ask('start');
    await playTo(players, wall);
  }
  await players[0].ask('pause');
  const { time } = await players[0].clock();
  const seats = players.map(({ seat }) => seat);
  return { game, id, tokens, cookie: ada.cookie, time, seats, board: players[0].board };
}

test('freeze the saves of this version', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const folder = join('tests/saves', version);
  // This fails if the version has been frozen before.
  mkdirSync(folder);
  const freeze = (name, content) => writeFileSync(join(folder, `${name}.gz`), gzipSync(content));
  const wall = new ManualClock();
  const server = await startTestServer({ wall, seed: 'frozen' });
  const tables = {};
  for (const game of GAME_IDS) {
    const { modes, moments, replay } = KITS[game].saves;
    for (const [mode, options] of Object.entries(modes)) {
      for (const [moment, playTo] of Object.entries({ lobby: undefined, ...moments }))
        tables[`${mode} ${moment}`] = await tableAt(server, wall, { game, options }, playTo);
    }
    const { body } = await server.get(`/api/tables/${tables[replay.table].id}/replay`);
    freeze(replay.file, JSON.stringify(body));
  }
  const backup = join(tempFolder(), 'backup.sqlite');
  await backUp(server.dataDirectory, backup);
  freeze('virus-lab.sqlite', readFileSync(backup));
  freeze('tables.json', JSON.stringify(tables));
});
