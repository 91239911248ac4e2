import type { Kysely } from 'kysely';
import { LIMITS } from '#server/limits.ts';
import type { DeviceStore } from '#server/players/store.ts';
import type { Database } from './schema.ts';
import type { Write } from './write.ts';

export function deviceQueries(database: Kysely<Database>, write: Write): DeviceStore {
  const newestOf = (playerHash: string) =>
    database
      .selectFrom('push_subscriptions')
      .where('player_hash', '=', playerHash)
      .orderBy('renewed_at', 'desc')
      .limit(LIMITS.perPlayer.notifiedDevices);
  const deleting = database.deleteFrom('push_subscriptions');

  return {
    savePlayerCode: ({ codeHash, playerHash, sealedKey, expiresAt }, now) =>
      write([
        database
          .deleteFrom('player_codes')
          .where((where) => where('player_hash', '=', playerHash).or('expires_at', '<=', now)),
        database.insertInto('player_codes').values({
          code_hash: codeHash,
          player_hash: playerHash,
          sealed_key: sealedKey,
          expires_at: expiresAt,
        }),
      ]),

    findPlayerCode: (codeHash, now) =>
      database
        .selectFrom('player_codes')
        .select([
          'code_hash as codeHash',
          'player_hash as playerHash',
          'sealed_key as sealedKey',
          'expires_at as expiresAt',
        ])
        .where('code_hash', '=', codeHash)
        .where('expires_at', '>', now)
        .executeTakeFirst(),

    deletePlayerCode: (codeHash) =>
      write([database.deleteFrom('player_codes').where('code_hash', '=', codeHash)]),

    async pushKeys() {
      const secret = database.selectFrom('secrets').select('value').where('name', '=', 'push');
      return JSON.parse((await secret.executeTakeFirstOrThrow()).value);
    },

    subscribe(playerHash, { endpoint, keys, site }, now) {
      const row = { player_hash: playerHash, ...keys, site, renewed_at: now };
      return write([
        database
          .insertInto('push_subscriptions')
          .values({ endpoint, ...row })
          .onConflict((conflict) => conflict.column('endpoint').doUpdateSet(row)),
        deleting
          .where('player_hash', '=', playerHash)
          .where('endpoint', 'not in', newestOf(playerHash).select('endpoint')),
      ]);
    },

    unsubscribe: (playerHash, endpoint) =>
      write([deleting.where('player_hash', '=', playerHash).where('endpoint', '=', endpoint)]),

    async subscriptionsOf(playerHash) {
      const rows = await newestOf(playerHash).selectAll().execute();
      return rows.map(({ endpoint, p256dh, auth, site }) => ({
        endpoint,
        keys: { p256dh, auth },
        site,
      }));
    },

    async deleteSubscriptionsBefore(time) {
      const old = database
        .selectFrom('push_subscriptions')
        .select('endpoint')
        .where('renewed_at', '<', time);
      if (await old.limit(1).executeTakeFirst())
        await write([deleting.where('renewed_at', '<', time)]);
    },
  };
}
