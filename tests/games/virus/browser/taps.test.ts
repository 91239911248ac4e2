import { expect } from 'vitest';
import { browserTest, DESKTOP, PHONE } from '#tests/support/browser.ts';
import { scenario } from '../support/scenario.ts';
import { sitDownAt } from './position.ts';

const DEVICES = { desktop: DESKTOP, phone: PHONE };

/** Each step is the name of a button, or in a list that of a place on the map. */
function budgeting({ player, shows }) {
  return async (budget, steps, result) => {
    const before = player.taps;
    for (const step of steps) {
      if (typeof step === 'function') await step();
      else await (Array.isArray(step) ? player.tapMap(step[0]) : player.press(step));
    }
    await shows(result);
    expect(player.taps - before, String(steps)).toBeLessThanOrEqual(budget);
  };
}

/** A room that is not lit has no button, so it is found from the hero's two neighbours. */
const roomsEast = (player, rooms) => async () => {
  const [west, east] = [await player.centreOf(/ west/), await player.centreOf(/ east/)];
  await player.tapAt({ x: east.x + ((east.x - west.x) / 2) * (rooms - 1), y: east.y });
};

for (const [device, viewport] of Object.entries(DEVICES)) {
  browserTest(
    `moving, exploring and the one-tap actions keep their budgets: ${device}`,
    async () => {
      const A = { cube: 14, display: ['blue cross', 'green bend'] };
      const table = await sitDownAt(scenario('[start]d[red ammo A antidote]-[red]-[red]-', { A }), {
        viewport,
      });
      const within = budgeting(table);
      await within(1, [/^Search/], { rooms: { '1,0': { searchedBy: 0 } } });
      await within(1, [/^Activate/], { heroes: [{ stock: { bullet: 13 } }] });
      await within(1, [/^Antidote/], { antidote: { carrier: 0 } });
      await within(1, [['Close the west door']], { edges: { '0.5,0': { closed: true } } });
      await within(1, [['Move east']], { heroes: [{ cell: '2,0' }] });
      await table.player.tapMap('Move east');
      await within(2, [['Explore east'], /^Lay blue cross/], { heroes: [{ cell: '4,0' }] });
      const turning = viewport.touch ? ['Turn green bend'] : [];
      await within(3, [['Explore east'], ...turning, /^Lay green bend, open north/], {
        heroes: [{ cell: '5,0' }],
      });
    },
  );

  browserTest(`tokens, gifts and pings keep their budgets: ${device}`, async () => {
    const A = { door: 1, barrier: 1, bar: 2, breach: 1, explosive: 2, adrenaline: 1, flipped: 2 };
    const table = await sitDownAt(scenario('[start]-[red A B]-[red]', { A, heroCombat: true }), {
      viewport,
    });
    const within = budgeting(table);
    const hero = (wanted) => ({ heroes: [wanted, {}] });
    const { x, y } = await table.player.centreOf('Move east');
    await within(
      2,
      ['Ping a room', () => table.player.tapAt({ x, y })],
      hero({ ping: { cell: '2,0' } }),
    );
    await within(2, [/^Door/, ['Fit the door to the west']], {
      edges: { '0.5,0': { kind: 'door' } },
    });
    await within(2, [/^Barrier/, [/^Put up the barrier/]], { edges: { '1.5,0': { bars: 2 } } });
    await within(2, [/^Breach/, ['Breach the wall to the north']], {
      edges: { '1,0.5': { kind: 'breach' } },
    });
    await within(2, [/^Explosive/, 'Plant 2'], hero({ stock: { explosive: 0 } }));
    await within(2, [/^Give/, 'Give bullet'], hero({ stock: { bullet: 9 } }));
    await within(2, [/^Adrenaline/, /^Inject/], hero({ adrenalineUsed: 1 }));
    await within(2, [/^Unflip/, /^Give up a turn/], hero({ lastTurn: 8 }));
    await within(2, [/^Attack/, /^Attack Grace/], { rounds: { 1: { kind: 'duel' } } });
  });

  browserTest(
    `shooting, fighting, fleeing, hazards and leaving keep their budgets: ${device}`,
    async () => {
      const map = '[start]-[laser]-[red A]-[red]-[red 2dog zombie]';
      const table = await sitDownAt(
        scenario(map, { A: { cube: 15, bullet: 16 }, board: { wayOpen: true } }),
        { viewport },
      );
      const { player } = table;
      const within = budgeting(table);
      const bullets = (bullet) => ({ heroes: [{ stock: { bullet } }], rounds: {} });
      const outcome = async () => {
        await player.button('Split by hand').waitFor();
        await player.press(/^(Kill|Dodge|Nothing dies)/);
        await player.button('Split by hand').waitFor({ state: 'hidden' });
      };
      await within(3, [/^Shoot/, /^Throw/, outcome], bullets(12));
      await player.tapMap('Move east');
      await player.tapMap('Move east');
      await within(2, ['Throw', outcome], bullets(8));
      await within(2, [[/^Flee west/], [/^Flee west/]], { heroes: [{ cell: '3,0' }] });
      await player.tapMap('Move west');
      await within(2, [[/^Move west: 1 wound/], [/^Move west: 1 wound/]], {
        heroes: [{ cell: '1,0' }],
      });
      await player.tapMap('Move west');
      await within(2, [/^Leave/, 'Leave for good'], { heroes: [{ status: 'left' }] });
    },
  );

  browserTest(`a claim takes three taps, true or false: ${device}`, async () => {
    const table = await sitDownAt(
      scenario('[start A B]-[red]-[red]', { spy: true, A: { hidden: [14] } }),
      { viewport },
    );
    const within = budgeting(table);
    await within(3, ['Claim', 'Where it lies', 'East of Start'], { hiddenClues: [{ claim: 14 }] });
    await within(3, ['Claim', 'Its openings', 'Has 4 openings'], { hiddenClues: [{ claim: 1 }] });
  });
}

browserTest('a far room is two taps away, and a far group is aimed at with one', async () => {
  const table = await sitDownAt(scenario('[start]-[red A]-[red]-[red]-[red]-[red dog]'));
  const within = budgeting(table);
  await within(2, [roomsEast(table.player, 2), [/^Walk there/]], { heroes: [{ cell: '3,0' }] });
  await within(2, [roomsEast(table.player, 2), /^Throw/], { rounds: { 1: { kind: 'shot' } } });
});
