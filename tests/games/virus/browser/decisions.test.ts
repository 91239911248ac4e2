import { expect } from 'vitest';
import { OVERDUE_AFTER_MS } from '#shared/games/virus/turn/overdue.ts';
import { browserTest } from '#tests/support/browser.ts';
import { afterClock, eventNamed, position, TestGame } from '../support/scenario.ts';
import { sitDownAt } from './position.ts';

const cellsOf = (board) =>
  Object.values(board.creatures).map(({ figure, cell }) => `${figure} ${cell}`);

browserTest('the Lead can place the Boss of level 2', async () => {
  const game = TestGame.start(1, { level: 2 });
  const { player, shows } = await sitDownAt(game);
  await player.tapMap('Place it in Exit B');
  await shows({ creatures: { c1: { boss: true, cell: game.board.exits[1] } } });
});

browserTest(
  'an event can be redrawn, its trap laid and filled, and a late start declared',
  async () => {
    const events = [eventNamed('Power Dip'), eventNamed('Stampede')];
    const { player, shows, board } = await sitDownAt(
      position('-[start A]-', { turn: 2, events, traps: ['times2'] }),
    );
    await player.press(/Redraw/);
    await player.sees('Ada put Power Dip back, in secret.');
    await player.press('Keep it');
    await player.sees('Lay a trap');
    await player.picture('trap');
    await player.tapMap('Lay the trap in the empty cell 1 east');
    await player.press('blooder', 'In the suggested room');
    await player.sees('releases 1 minion');
    await player.press('Accept');
    await player.sees('late for each flipped card');
    await player.press('blue cross');
    await player.picture('late-start');
    await player.press('Start 15 s late');
    await shows({ heroes: [{ lateStart: 15, flipped: [] }], rooms: { '1,0': { trap: 'times2' } } });
    expect(cellsOf(board())).toEqual(['blooder 1,0', 'tricker 1,0']);
  },
);

browserTest('clovers, ties and Verduko’s target are decided by tapping', async () => {
  const { player, shows, board } = await sitDownAt(
    afterClock(
      `
      [tricker]-[blank]
          |        |
      [ blank ]-[start A B]-[verduko]`,
      { A: { clover: 1 } },
    ),
  );
  await player.sees('Use a clover?');
  await player.picture('clover');
  await player.tapMap('Slow the group in the trap room 1 east');
  await player.sees('Break the tie');
  await player.picture('tie');
  await player.tapMap('Send the group to the trap room 1 west');
  await player.sees('Verduko strikes');
  await player.picture('victim');
  await player.press('Grace');
  await shows({ heroes: [{ wounds: [] }, { wounds: [{ cause: 'verduko' }] }] });
  expect(cellsOf(board()).sort()).toEqual(['tricker -1,0', 'verduko 1,0']);
});

browserTest('the Lead picks which group moves first, and who fits', async () => {
  const { player, shows, board } = await sitDownAt(
    afterClock('[3zombie 2tricker]-[start A]-[dog blooder]'),
  );
  await player.sees('Which group moves first?');
  await player.picture('order');
  await player.tapMap('Move first the group in the trap room 1 west');
  await player.sees('Who squeezes in?');
  await player.picture('squeeze');
  await player.press('A blooder');
  await shows({ phase: 'turnEnd' });
  expect(cellsOf(board()).slice(-2)).toEqual(['dog 1,0', 'blooder 0,0']);
});

browserTest(
  'a wound and a room can be redrawn, sets sold, and an absent player passed by',
  async () => {
    const display = ['red bend', 'red bend', 'blue tee', 'green cross', 'yellow straight'];
    const wounds = [{ deep: true, turn: 1 }];
    const { player, wall, shows, board } = await sitDownAt(
      afterClock('[start A B]', { A: { display, wounds } }),
    );
    await player.sees('A deep wound');
    await player.picture('deep-wound');
    await player.press('yellow straight', /Redraw/);
    await player.sees('Supply locker');
    // The pair is suggested for discarding already, and goes out and in again as a whole.
    await player.press('Discard red bend');
    await player.sees('0 income');
    await player.press('Discard red bend');
    await player.press('Flip +6: blue tee', 'More: Major Advantages', 'Empty');
    await player.press('More: barrier', 'More: bar', 'More: door', 'More: breach');
    await player.sees('27 income');
    await player.picture('basket');
    await player.press('Buy');
    const stock = { barrier: 1, bar: 1, door: 1, breach: 1 };
    await shows({
      heroes: [{ stock, flipped: ['A4', 'A2'], lastTurn: 8, wounds: [{ deep: false }] }, {}],
    });

    await player.sees('is shopping');
    await player.picture('waiting');
    wall.advance(OVERDUE_AFTER_MS);
    await player.page.reload();
    await player.press(/^Move on without them$/);
    await player.sees('Your new rooms');
    const { topRoom } = board();
    await player.press(/^Redraw /);
    await expect.poll(() => board().heroes[0].display).toContainEqual(topRoom);
  },
);

browserTest('V-77 an event’s minions are explained, and a low deck is warned of', async () => {
  const game = position('[A]', { turn: 2, events: [eventNamed('Feeding Frenzy')] }).arrange(
    ({ vault }) => {
      vault.roomDeck.length = 3;
    },
  );
  const { player } = await sitDownAt(game);
  await player.press('Keep it');
  await player.sees('The event brings 1 minion');
  await player.press('Accept');
  await player.sees('it has 3 cards to spare');
});
