import { describe, expect, test } from 'vitest';
import { OVERDUE_AFTER_MS } from '#shared/games/virus/turn/overdue.ts';
import { OK, refused } from '#tests/support/tally-table.ts';
import { A, afterClock, B, NO_PURCHASE, position } from '../support/scenario.ts';
import { playAccepted, send, served } from '../support/served.ts';

const THINKING_MS = 1000;

const awaits = ({ board }, kind) =>
  board.awaited.some((one) => one.seat === A && one.kind === kind);

describe.for([
  ['event', () => position('[A B]', { turn: 2 })],
  ['ready', () => position('[A B]').answer(B)],
  ['tie', () => afterClock('[A]-[zombie]-[B]')],
  ['breed', () => afterClock('[A B] [red cube]')],
  ['shop', () => afterClock('[A B]').send(B, NO_PURCHASE)],
])('the Lead walks away from the question "%s"', ([kind, reach]) => {
  test.for(['open', 'closed'])('with the tab %s: the others see it, and move on', async (tab) => {
    const { players, spectator, settle, wait } = await served(reach());
    const [lead, mate] = players;
    if (tab === 'closed') await lead.drop(mate);
    for (const { board, table } of [mate, spectator]) {
      expect([table.status, board.awaited]).toMatchObject(['playing', [{ seat: A, kind }]]);
    }
    await wait(OVERDUE_AFTER_MS - 1);
    expect(await send(mate, 'hurry')).toEqual(refused('nobodyToHurry'));
    await wait(1);
    await playAccepted(mate, 'hurry');

    await settle();
    expect(awaits(spectator, kind)).toBe(false);
    expect(spectator.facts).toContainEqual({ type: 'hurried', seat: A, by: B });
    expect(spectator.board.heroes[A]).toMatchObject({ flipped: [], lastTurn: 9 });
  });

  test('with the tab closed: a bot that stands in answers it', async () => {
    const { players, wait } = await served(reach());
    const [lead, mate] = players;
    await lead.drop(mate);
    expect([await mate.ask('standIn', { seat: A }), awaits(mate, kind)]).toEqual([OK, true]);
    await wait(THINKING_MS);
    expect(awaits(mate, kind)).toBe(false);
  });
});
