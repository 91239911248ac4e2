import { expect } from 'vitest';
import { botGame } from '#tests/games/virus/support/bot-player.ts';
import { failed, OK } from '#tests/support/tally-table.ts';
import { atLength, clustersOfThisFile, clusterTest, metricOf } from './cluster.ts';
import { expectToSave, gameOnEachNode, rejoin, untilSent } from './playing.ts';

const startCluster = clustersOfThisFile();

clusterTest('when a node is killed in mid-game its table goes on, with nothing lost', async () => {
  const cluster = await startCluster();
  const [game, untouched] = await gameOnEachNode(cluster);
  await untilSent(game, 15);
  await cluster.nodes[0].stop('SIGKILL');
  await Promise.all(game.bots.map(({ player }) => player.closed));
  // Its lease has yet to lapse, and a new table must not wait for that.
  expect(await cluster.nodeOf((await cluster.site.createTable()).id)).toBe(1);
  expect(await cluster.nodeOf((await cluster.site.createTable()).id)).toBe(1);

  await rejoin(cluster.site, game);
  expect(await cluster.nodeOf(game.id)).toBe(1);
  await expectToSave(untouched.bots[0].player, false);
  await untilSent(game, 10);
  await cluster.nodes[1].stop('SIGTERM');
  expect(await cluster.expectSound(game)).toBeGreaterThan(15);
});

clusterTest(
  'a node that freezes loses its table, and can write nothing when it wakes',
  async () => {
    const cluster = await startCluster();
    const [{ id, bots }] = await gameOnEachNode(cluster);
    const [frozen, other] = cluster.nodes;
    const stale = bots[0].player;
    frozen.child.kill('SIGSTOP');
    const reservedBy = ({ api }, body) =>
      atLength(async () => {
        const answer = await api.post(`/api/tables/${id}/connections`, body);
        expect(answer.status).toBe(200);
        return answer.body;
      });
    const taken = await other.api.enter(await reservedBy(other, { token: bots[0].token }));

    // The new owner has had no command yet, so only its takeover can shut this one out.
    const late = stale.play({ type: 'setOrders', keepNewRooms: true }, 'turn 1').catch(() => ({}));
    frozen.child.kill('SIGCONT');
    expect((await late).ok).not.toBe(true);
    await Promise.all(bots.map(({ player }) => player.closed));
    expect(await metricOf(frozen, 'tables')).toBe(0);

    await expectToSave(taken, false);
    expect(taken.board.heroes[0].orders.keepNewRooms).toBe(false);
    expect((await reservedBy(frozen, {})).roomId).toBe(taken.room.roomId);
  },
);

clusterTest('a rolling restart ends no game', async () => {
  const cluster = await startCluster();
  const game = await botGame(cluster.site, 2);
  const first = await cluster.nodeOf(game.id);
  for (const [turn, at] of [first, 1 - first].entries()) {
    await expectToSave(game.bots[1].player, turn === 1);
    const { board } = game.bots[1].player;
    expect(await cluster.nodes[at].stop('SIGTERM')).toBe(0);
    await rejoin(cluster.site, game);
    const [{ player: host }] = game.bots;
    expect([host.table.status, host.board]).toEqual(['paused', board]);
    expect(await host.ask('resume')).toEqual(OK);
    await cluster.restart(at);
  }
});

clusterTest('an outage of Redis or of PostgreSQL refuses clearly, and heals', async () => {
  const cluster = await startCluster();
  const { site, redis, postgres, nodes } = cluster;
  const [{ id, bots }] = await gameOnEachNode(cluster);
  const [{ player }] = bots;
  const eachNodeAnswers = (wanted) =>
    atLength(async () => {
      for (const { api } of nodes) {
        expect(await api.get('/healthz')).toMatchObject({ status: wanted.status });
        expect(await api.post(`/api/tables/${id}/connections`, {})).toMatchObject(wanted);
      }
    });

  await redis.service.stop();
  await eachNodeAnswers(failed(503, 'clusterDown'));
  await expectToSave(player, false);
  await redis.service.start();
  await eachNodeAnswers({ status: 200 });
  await site.createTable();

  await postgres.service.stop();
  await eachNodeAnswers(failed(503, 'unavailable'));
  const refused = await player.play({ type: 'setOrders', spendShields: true }, 'turn 1');
  expect([refused.code, player.table.storeDown]).toEqual(['storeDown', true]);
  await postgres.service.start();
  await player.until(() => !player.table.storeDown);
  expect(player.board.heroes[0].orders.spendShields).toBe(false);
  await expectToSave(player, true);
  await eachNodeAnswers({ status: 200 });

  await redis.service.stop();
  expect(await Promise.all(nodes.map((node) => node.stop('SIGTERM')))).toEqual([0, 0]);
});
