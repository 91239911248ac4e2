import { join } from 'node:path';
import { expect } from 'vitest';
import { begin, visitors } from '#tests/support/evening.ts';
import { tempFolder } from '#tests/support/folders.ts';
import { OK } from '#tests/support/tally-table.ts';
import { clustersOfThisFile, clusterTest } from './cluster.ts';

const startCluster = clustersOfThisFile();

clusterTest(
  'a group, a history and the daily board are the same at every node, and in a backup',
  async () => {
    const { nodes, postgres, command } = await startCluster({ PUBLIC_ADDRESS: '' });
    const [[ada], [grace]] = await Promise.all(nodes.map(({ api }) => visitors(api, 1)));
    const { id, watchId, players } = await begin(
      [ada, grace],
      { game: 'virus', botPace: 'instant' },
      '/api/daily',
    );
    const { invitation } = (await ada.post(`/api/tables/${id}/group`, { groupName: 'Fridays' }))
      .body;
    await ada.post(`/api/groups/${invitation}/chat`, { text: 'Hello' });
    const [{ day }] = players.map(({ table }) => table.deal);
    for (const player of players) await player.ask('standIn');
    await players[0].until(() => players[0].table.status === 'ended');
    expect(await players[0].ask('playNext', { game: 'necro-virus' })).toEqual(OK);

    const [copy, directory] = [join(tempFolder(), 'copy.sqlite'), tempFolder()];
    await command.run(['backup', copy], { DATABASE_URL: postgres.url });
    await command.run(['restore', copy, '--data-dir', directory]);
    const pushKey = (await ada.get('/api/push-key')).body;
    for (const { api } of [...nodes, await command.serve(['--data-dir', directory])]) {
      const read = async (route) => (await grace.at(api).get(`/api/${route}`)).body;
      expect(await read(`groups/${invitation}`)).toMatchObject({
        chat: [{ text: 'Hello' }],
        results: [{ watchId }],
        tables: [{ game: 'necro-virus', seated: true }],
      });
      expect(await read('player/history')).toMatchObject({ games: [{ watchId }] });
      expect(await read(`daily/virus?day=${day}`)).toMatchObject({
        streak: 1,
        boards: [{ seats: 2, rows: [{ mine: true, help: ['bots'] }] }],
      });
      expect(await read('push-key')).toEqual(pushKey);
    }
  },
);
