import fc from 'fast-check';
import { expect, test } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { botMove } from '#tests/games/virus/support/bot.ts';
import { playAccepted, virusLobby } from '#tests/games/virus/support/served.ts';
import { refused } from '#tests/support/tally-table.ts';
import { junk, mutated, mutation, stored } from './junk.ts';

const REQUESTS = [
  ...['addBot', 'pause', 'resume', 'takeBack', 'rematch'].map((type) => ({ type })),
  { type: 'standIn', seat: 3 },
  { type: 'remove', seat: 2, name: 'Agar' },
  { type: 'handOver', seat: 0, name: 'Ada' },
  { type: 'oppose', seat: 0, name: 'Ada' },
  { type: 'ready', ready: true },
  { type: 'pickAvatar', avatar: 2 },
  { type: 'setOptions', options: { level: 2, spy: true, clockFactor: 1.5 } },
  { type: 'setAccess', listed: true, locked: false, spectatorLimit: 9 },
];

/** What the bot never sends. */
const OTHER_COMMANDS = [
  { type: 'ping', cell: '0,0' },
  { type: 'give', to: 1, gift: 'bullet', count: 1 },
  { type: 'setOrders', spendShields: true },
  { type: 'attackHero', loadout: { cube: 1 }, target: 1 },
  { type: 'shoot', loadout: { bullet: 1 }, at: '0,1' },
  { type: 'placeBarrier', side: 'north', bars: 1 },
  { type: 'offerRelief', creature: 'c1' },
  { type: 'trustClaims', cards: [0, 1], cell: '0,0' },
  { type: 'claim', card: 0, clue: 1 },
  { type: 'lateStart', cards: ['c1'] },
];

/** Sends a message that may be obeyed or refused, and says which. */
async function tried({ server, settle }, player, type: string, payload: unknown) {
  await settle();
  const standing = () => [stored(server), player.news];
  const before = standing();
  const answer = await player.room.request(type, payload);
  expect(server.logged).toEqual([]);
  if (!answer.ok) expect([answer, standing()]).toEqual([refused(answer.code), before]);
  return answer.ok ? 'obeyed' : answer.code;
}

test.for(['lobby', 'playing'])('no request or line of chat harms a table: %s', async (status) => {
  const table = await virusLobby(2);
  const [host, guest] = table.players;
  if (status === 'playing') await host.ask('start');
  const changed = (valid) =>
    fc.tuple(fc.constantFrom(...valid), mutation).map((both) => mutated(...both));
  const messages = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(fc.constant('table'), changed(REQUESTS)) },
    fc.tuple(fc.constant('say'), changed([{ text: 'Go north', name: 'Eve' }])),
    fc.tuple(fc.constantFrom('table', 'say', 'command'), junk),
  );
  const senders = fc.constantFrom(0, 0, 1, 2);
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(senders, messages, async (sender, [type, payload]) => {
      const player = [host, guest, table.spectator][sender];
      // These would be obeyed, and send one of the three away.
      fc.pre(payload?.spectatorLimit !== 0 && (payload?.type !== 'remove' || payload.seat !== 1));
      seen.add(await tried(table, player, type, payload));
    }),
    { seed: 1, numRuns: 300 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(['obeyed', 'badRequest', 'tooDeep']));
  const latecomer = await table.rejoin(1);
  await table.settle();
  expect(latecomer.room.state.toJSON()).toEqual(host.room.state.toJSON());
});

test('no change to a real command harms a spy game, at any point of it', async () => {
  const table = await virusLobby(2);
  const { players, settle, wait } = table;
  await players[0].ask('setOptions', { options: { spy: true } });
  await players[0].ask('start');
  const changes = fc.sample(
    fc.record({
      how: mutation,
      other: fc.oneof(fc.constant(undefined), fc.constantFrom(...OTHER_COMMANDS)),
      part: fc.constantFrom('command', 'command', 'command', 'envelope'),
    }),
    { seed: 1, numRuns: 600 },
  );
  const moveOf = ({ board, seat }) => botMove(board, seat.view, { standIn: true });
  const seen = new Set();

  await settle();
  while (changes.length > 0 && players[0].table.status !== 'ended') {
    const player = players.find(moveOf);
    for (const { how, other, part } of player ? changes.splice(0, 6) : []) {
      const command = other ?? moveOf(player) ?? { type: 'hurry' };
      const real = { id: crypto.randomUUID(), stage: virus.stage(player.board), command };
      const payload =
        part === 'envelope' ? mutated(real, how) : { ...real, command: mutated(command, how) };
      seen.add(await tried(table, player, 'command', payload));
    }
    await settle();
    if (player && moveOf(player)) await playAccepted(player, moveOf(player));
    await wait(player ? 0 : 1000);
  }
  expect([...seen]).toEqual(expect.arrayContaining(['obeyed', 'badCommand', 'stale', 'tooDeep']));
  expect(players[0].board.turn).toBeGreaterThan(2);
});
