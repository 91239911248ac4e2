import { expect } from 'vitest';
import { browserTest, PHONE } from '#tests/support/browser.ts';
import { scenario } from '../support/scenario.ts';
import { sitDownAt } from './position.ts';

browserTest('every token can be used, and given, with the mouse', async () => {
  const stock = { cube: 12, door: 1, barrier: 1, bar: 3, breach: 2, explosive: 3, adrenaline: 1 };
  const { player, shows, board } = await sitDownAt(
    scenario(
      `
      [green]-[blue ammo A B]-[yellow]
                  |
      [red]   -[start]-       [red]`,
      { A: { ...stock, flipped: 4 } },
    ),
  );
  await player.press(/^Door/);
  await player.picture('door');
  await player.tapMap('Fit the door to the west');
  await shows({ edges: { '-0.5,1': { kind: 'door', closed: true } } });
  await player.tapMap('Open the west door');
  await shows({ edges: { '-0.5,1': { closed: false } } });

  await player.press(/^Barrier/, '2 bars: worth 4');
  await player.tapMap('Put up the barrier to the east');
  await shows({ edges: { '0.5,1': { kind: 'barrier', bars: 2 } } });
  await player.press(/^Barrier/);
  await player.tapMap('Change the bars to the east');
  await shows({ edges: { '0.5,1': { bars: 3 } } });

  await player.press(/^Breach/);
  await player.tapMap('Breach the wall to the north');
  await player.press(/^Explosive/, 'Plant 2', /^Search/, /^Activate/);
  await shows({ rooms: { '0,1': { planted: { 0: 2 }, searchedBy: 0, activations: 1 } } });
  await player.picture('tokens');

  await player.press(/^Adrenaline/, /^Inject/, /^Barrier/, 'Remove it');
  await player.tapMap('Remove the barrier to the east');
  await player.press(/^Give/, 'Give bullet', 'Give breach');
  await player.picture('give');
  await player.press('Cancel', /^Unflip/);
  await player.picture('unflip');
  await player.press('Give up a turn for 3 cards');
  await shows({
    heroes: [
      { adrenalineUsed: 1, lastTurn: 8, flipped: ['A7'] },
      { stock: { bullet: 11, breach: 1 } },
    ],
  });
  expect(Object.keys(board().edges).sort()).toEqual(['-0.5,1', '0,1.5']);
});

browserTest(
  'a hazard takes two taps, a far room shows its cost, and a drag spends nothing',
  async () => {
    const { player, shows, board } = await sitDownAt(
      scenario('[start A]-[laser]-[red]-[red]-[blue]-[gas]', { A: { cube: 9 } }),
    );
    const { x, y } = await player.centreOf('Move east: 1 wound');
    await player.page.mouse.move(x, y);
    await player.page.mouse.down();
    await player.page.mouse.move(x + 30, y + 60, { steps: 4 });
    await player.page.mouse.up();
    expect(await player.centreOf('Move east: 1 wound')).not.toEqual({ x, y });
    await player.press('Fit the map');

    await player.tapMap('Move east: 1 wound');
    await player.picture('hazard');
    await player.button(/^Search/).click({ force: true });
    await player.sees('Only coloured rooms can be searched.');
    expect(board().heroes[0]).toMatchObject({ cell: '0,0', stock: { cube: 9 } });
    await player.tapMap('Move east: 1 wound');
    await player.sees('took 1 wound from lasers');

    await player.page.keyboard.press('ArrowRight');
    await shows({ heroes: [{ cell: '2,0' }] });
    const [west, east] = [await player.centreOf(/^Move west/), await player.centreOf('Move east')];
    await player.page.mouse.click(east.x + (east.x - west.x), east.y);
    await player.picture('walk');
    await player.tapMap('Walk there for 2 cubes');
    await shows({ heroes: [{ cell: '4,0', stock: { cube: 5 } }] });
  },
);

browserTest('on a phone a hero can explore, fight and shop', async () => {
  const { player, shows } = await sitDownAt(
    scenario(
      `
          |
      [start A]-[red dog blooder zombie]-[green]`,
      {
        event: 'Floor Plans',
        A: { display: ['red tee northEast', 'blue bend', 'green straight', 'yellow cross'] },
      },
    ),
    { viewport: PHONE, misses: 1 },
  );
  await player.tapMap('Explore north');
  await player.picture('phone-explore');
  await player.press(/^Lay yellow cross/);
  await player.tapMap('Move south');
  await player.tapMap('Move east');
  await player.sees('Fight');
  await player.picture('phone-fight');
  await player.press('Throw');
  await player.sees('Split by hand');
  await player.picture('phone-throw');
  await player.press(/^Kill/, 'Done');
  await player.picture('phone-breed');
  await player.press('Accept the rest');
  await player.sees('Supply locker');
  await player.picture('phone-shop');
  await player.press('Buy');
  await shows({ awaited: [{ kind: 'refill' }] });
});

browserTest('a card from a Net room can be redrawn', async () => {
  const game = scenario('[start]-[red net A]');
  const [, second, third] = game.vault.roomDeck.slice(-3).reverse();
  const { player, shows } = await sitDownAt(game);
  await player.press(/^Activate/);
  await player.picture('net');
  await player.press(/^Redraw /);
  await shows({ heroes: [{ netCards: [second, third] }] });
});

browserTest('a double click pays no price, and a fatal one says so', async () => {
  const { player, board } = await sitDownAt(
    scenario('[start]-[red A zombie]', { A: { wounds: 6 } }),
  );
  const { x, y } = await player.centreOf('Flee west: 2 wounds, fatal');
  // Stopping the page's timers makes the two clicks one double click, however slow the machine.
  await player.page.clock.install();
  await player.page.clock.pauseAt(Date.now() + 60_000);
  await player.page.mouse.dblclick(x, y);
  await player.page.clock.resume();
  await player.press('Throw');
  await player.sees('Split by hand');
  expect(board().heroes[0]).toMatchObject({ status: 'inside', cell: '1,0' });
});
