import { expect, test } from 'vitest';
import { botMove } from '#tests/games/virus/support/bot.ts';
import { B, position } from '#tests/games/virus/support/scenario.ts';
import { playAccepted, playTo, send, served } from '#tests/games/virus/support/served.ts';
import { CLUE, spyGame } from '#tests/games/virus/support/spy.ts';
import { bundledCommand } from '#tests/server/commands/command.ts';
import { OK } from '#tests/support/tally-table.ts';
import { journalOf } from './audit.ts';

const { serve } = bundledCommand();

const screens = (players) => players.map(({ board, seat }) => ({ board, seat }));

/** The command takes no position, so a test's server saves one, and the command takes it over. */
async function takenOver({ server, id, tokens }) {
  await server.close();
  const open = async () => {
    const { api, stop } = await serve(['--data-dir', server.dataDirectory]);
    const players = [];
    for (const token of tokens) players.push(await api.connect(id, token));
    return { players, stop };
  };
  const { players, stop } = await open();
  expect(await players[0].ask('resume')).toEqual(OK);

  /** Gives the players back, with the game resumed. */
  const killAndCompare = async () => {
    const clocks = await Promise.all(players.map((player) => player.clock()));
    const { vault } = journalOf(server.dataDirectory, id).at(-1).game;
    await stop('SIGKILL');
    const { players: back } = await open();
    expect(back[0].table.status).toBe('paused');
    expect(screens(back)).toEqual(screens(players));
    expect(journalOf(server.dataDirectory, id).at(-1).game.vault).toEqual(vault);
    expect((await back[0].clock()).time).toBeLessThanOrEqual(clocks[0].time);
    expect(await back[0].ask('resume')).toEqual(OK);
    return back;
  };
  return { players, killAndCompare };
}

test('a kill keeps a throw that is unspent, and the roles', async () => {
  const game = spyGame('[A] [B dog]', { roles: ['loyal', 'spy'], B: { hidden: [CLUE.EAST] } });
  const { players, killAndCompare } = await takenOver(await served(game));
  const fight = { type: 'fight', loadout: { cube: 1 }, joint: false };
  expect(await send(players[B], fight, 'throw')).toEqual(OK);
  const { rounds } = players[B].board;
  expect(Object.values(rounds)).toMatchObject([{ spender: B }]);

  const spy = (await killAndCompare())[B];
  expect(await send(spy, fight, 'throw')).toEqual(OK);
  expect([spy.board.rounds, spy.seat.view.secrets.role]).toEqual([rounds, 'spy']);
  await playAccepted(spy, { type: 'spend', kills: [], dodges: [] });
});

test('a kill keeps the baskets that were bought, and the shop open for the rest', async () => {
  const table = await served(position('[A B]'));
  await playTo(table, 'turnEnd');
  const { players, killAndCompare } = await takenOver(table);
  const buy = ({ board, seat }) => botMove(board, seat.view, { standIn: true });
  const basket = buy(players[0]);
  expect(basket.type).toBe('buy');
  await playAccepted(players[0], basket);

  const [buyer, other] = await killAndCompare();
  expect(other.board.awaited).toMatchObject([{ seat: B }]);
  expect(await send(buyer, basket)).toMatchObject({ ok: false, code: 'notShopping' });
  await playAccepted(other, buy(other));
  expect(other.seat.view.prompt?.kind).not.toBe('shop');
});
