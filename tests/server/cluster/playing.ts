import { expect } from 'vitest';
import { botGame } from '#tests/games/virus/support/bot-player.ts';
import { OK } from '#tests/support/tally-table.ts';
import { atLength } from './cluster.ts';

/** Two games, so that each node has one. With no clock, their players never have to wait. */
export async function gameOnEachNode({ site, nodeOf }) {
  const games = [];
  for (const _node of [0, 1]) {
    const game = await botGame(site, 2, { noRealTime: true });
    games[await nodeOf(game.id)] = game;
  }
  expect(games.filter(Boolean)).toHaveLength(2);
  return games;
}

/** Plays until so many commands have been sent, and leaves the last of them under way. */
export function untilSent({ bots }, commands: number): Promise<void> {
  return new Promise((resolve, reject) => {
    const onSend = () => --commands === 0 && resolve();
    Promise.all(bots.map((bot) => bot.play(onSend))).then(() => resolve(), reject);
  });
}

export async function rejoin(api, { bots }): Promise<void> {
  for (const bot of bots) await atLength(() => bot.connect(api));
}

/** A request that any seat may make in any phase, and that has to be saved. */
export async function expectToSave(player, spendShields: boolean): Promise<void> {
  expect(await player.play({ type: 'setOrders', spendShields }, 'turn 1')).toEqual(OK);
  expect(player.board.heroes[player.seat.seat].orders.spendShields).toBe(spendShields);
}
