import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { test } from 'vitest';
import { backUp } from '#server/storage/backup.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';
import { playUntil } from '#tests/support/virus/lockstep.ts';

const MODES = {
  'co-op': {},
  spy: { spy: true },
  variants: {
    bossPlayers: 1,
    skills: 'draft',
    legend: true,
    saveTheChild: true,
    teleport: true,
    morbo: true,
  },
};
const MOMENTS = {
  lobby: undefined,
  'mid-clock': ({ turn, rounds }) =>
    turn > 1 && Object.values(rounds).some((round) => round.joinUntil === undefined),
  'mid-prompt': ({ turn, awaited }) => turn > 1 && awaited.some(({ kind }) => kind === 'shop'),
  ended: ({ ending }) => ending,
};

async function tableAt(server, wall, options, reached) {
  const { id, token } = await server.createTable({ options });
  const tokens = [token, await server.sit(id, 'Grace'), await server.sit(id, 'Alan')];
  const players = [];
  for (const one of tokens) players.push(await server.connect(id, one));
  await players[1].say('Good luck');
  if (reached) {
    await players[0].ask('start');
    await playUntil(players, wall, reached);
  }
  await players[0].ask('pause');
  const { time } = await players[0].clock();
  const seats = players.map(({ seat }) => seat);
  return { id, tokens, time, seats, board: players[0].board };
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
  for (const [mode, options] of Object.entries(MODES)) {
    for (const [moment, reached] of Object.entries(MOMENTS))
      tables[`${mode} ${moment}`] = await tableAt(server, wall, options, reached);
  }
  const { body: replay } = await server.get(`/api/tables/${tables['spy ended'].id}/replay`);
  const backup = join(tempFolder(), 'backup.sqlite');
  await backUp(server.dataDirectory, backup);
  freeze('virus-lab.sqlite', readFileSync(backup));
  freeze('tables.json', JSON.stringify(tables));
  freeze('replay.json', JSON.stringify(replay));
});
