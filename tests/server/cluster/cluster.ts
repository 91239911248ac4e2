import { expect, vi } from 'vitest';
import { bundledCommand } from '#tests/server/commands/command.ts';
import { audit, rowsOf, SOUND } from '#tests/server/recovery/audit.ts';
import { Api } from '#tests/support/api.ts';
import { testWith } from '#tests/support/programs.ts';
import { NGINX, startNginx } from '#tests/support/services/nginx.ts';
import { POSTGRES, postgresOfThisFile, query } from '#tests/support/services/postgres.ts';
import { REDIS, startRedis } from '#tests/support/services/redis.ts';
import { freePort } from '#tests/support/services/service.ts';
import { environmentOf } from './compose.ts';

export const clusterTest = testWith(POSTGRES, REDIS, NGINX);

/** Tries again as a tab does, until it works. */
export function atLength<Result>(attempt: () => Promise<Result>): Promise<Result> {
  return vi.waitFor(attempt, { timeout: 60_000, interval: 200 });
}

export async function metricOf({ api }, name: string): Promise<number> {
  const { body } = await api.get('/metrics');
  return Number(body.match(new RegExp(`^virus_lab_${name} (.*)`, 'm'))[1]);
}

/** The topology of docker-compose.yml, as processes on loopback. */
export function clustersOfThisFile(client?: string) {
  const [command, newDatabase] = [bundledCommand([], client), postgresOfThisFile()];
  return async (variables = {}) => {
    const [postgres, redis] = await Promise.all([newDatabase(), startRedis()]);
    const ports = [await freePort(), await freePort()];
    const startNode = (at: number) =>
      command.serve([], {
        ...environmentOf(`server${at + 1}`),
        DATABASE_URL: postgres.url,
        REDIS_URL: redis.url,
        PORT: ports[at],
        RATE_LIMIT: 'off',
        ...variables,
      });
    const nodes = await Promise.all([startNode(0), startNode(1)]);
    const site = new Api(await startNginx(ports));

    return {
      command,
      postgres,
      redis,
      nodes,
      site,
      async restart(at: number) {
        nodes[at] = await startNode(at);
      },
      /** Which of the nodes has a table, by where its sockets are sent. */
      async nodeOf(id: string): Promise<number> {
        const { body } = await site.post(`/api/tables/${id}/connections`, {});
        return body.publicAddress.at(-1) - 1;
      },
      /** Holds all that the players were told against the journal. Gives the commands acknowledged. */
      async expectSound({ id, bots }): Promise<number> {
        const text = 'select * from journal where table_id = $1 order by sequence';
        const found = audit(rowsOf(await query(postgres.url, text, [id])), bots);
        expect(found).toMatchObject(SOUND);
        return found.acknowledged;
      },
    };
  };
}
