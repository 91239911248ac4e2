import { expect } from 'vitest';
import { advance } from '#server/games/virus/engine/advance.ts';
import { BASE_RULES } from '#server/games/virus/engine/base-rules.ts';
import { playOn } from '#server/games/virus/engine/play.ts';
import { virus } from '#server/games/virus/game.ts';
import { setUp } from '#server/games/virus/setup.ts';
import { finish } from '#server/table/engine/steps.ts';
import { ROOM_CARDS } from '#shared/games/virus/content/rooms.ts';
import { colouredRoom } from '#shared/games/virus/map/rooms.ts';
import { range } from '#shared/lists.ts';
import { RESUME_MS } from '#shared/table/waiting.ts';
import { hostAs, invitationOf, sitAs, startClock } from '#tests/client/browser/people.ts';
import { BUILT_CLIENT, browserTest, Visitor } from '#tests/support/browser.ts';
import { ManualClock } from '#tests/support/manual-clock.ts';
import { startTestServer } from '#tests/support/server.ts';
import { eventNamed } from '../support/scenario.ts';
import { withLuckyThrows } from './position.ts';

const crosses = (colour, lab = undefined) =>
  range(lab ? 3 : 5).map((at) => ({
    id: `${colour} ${at}`,
    colour,
    shape: 'cross',
    ...(lab && { lab }),
  }));

/** Crosses all the way, a yellow Lab on top of the deck, and clues that point at its last card. */
function stack({ board, vault }) {
  const exit = board.rooms[board.exits[0]];
  const [west, north, east] = crosses('green').map((card) => colouredRoom(card, 0));
  board.exits = ['-3,2', '3,2'];
  board.rooms = { '0,0': board.rooms['0,0'], '-1,0': west, '0,1': north, '1,0': east };
  for (const cell of board.exits) board.rooms[cell] = structuredClone(exit);
  board.lead = 1;
  const rest = ROOM_CARDS.filter(({ shape, lab }) => shape !== 'cross' && !lab);
  board.heroes[0].display = [...crosses('red'), rest[0], rest[25], rest[50]];
  board.heroes[1].display = [...crosses('blue'), rest[12], rest[28], rest[65]];
  vault.roomDeck = [...rest.slice(29, 49), ...rest.slice(1, 12), ...crosses('yellow', 'northEast')];
  vault.eventDeck.push({ ...eventNamed('Stimulant Leak'), effects: { cubes: 3 } });
  vault.clueDeck = [12, 24, 26, 6];
}

const stacked = withLuckyThrows({
  ...virus,
  start(options, seats, context) {
    const state = setUp(options, seats.length, BASE_RULES, context.random('setup'));
    stack(state);
    finish(advance(playOn(state, context, BASE_RULES)));
    return state;
  },
});

/** Each step costs a cube, so the counter says when the server has answered. */
async function spendingCubes(player, cubesLeft, act) {
  await act();
  await player.page
    .locator('.counters .of-cube b')
    .getByText(`${cubesLeft}`, { exact: true })
    .waitFor();
}

function walker(player, cubes) {
  const spend = (cost, act) => {
    cubes -= cost;
    return spendingCubes(player, cubes, act);
  };
  return {
    spend,
    move: (side) => spend(1, () => player.tapMap(`Move ${side}`)),
    explore: (side, card) =>
      spend(1, () => player.tapMap(`Explore ${side}`).then(() => player.press(card))),
  };
}

browserTest('two players go from the front page to a win, by real clicks', async () => {
  const wall = new ManualClock();
  const server = await startTestServer({ wall, games: [stacked], clientDirectory: BUILT_CLIENT });

  const ada = await hostAs('Ada', server.url);
  const grace = await sitAs(await Visitor.arrive(await invitationOf(ada)), 'Grace');
  await ada.sees('Grace');
  await ada.picture('lobby');
  await ada.press('Start the game');

  await ada.sees('is placing the first creatures');
  await grace.picture('setup');
  for (const left of ['3 creatures', '2 creatures', '1 creature']) {
    await grace.sees(`Place ${left}`);
    await grace.press('dog');
    await grace.tapMap('Place it in the green room 1 west');
  }
  await ada.sees('Turn 1: 45 seconds');
  await ada.picture('ready');
  await startClock(wall, [ada, grace]);

  const west = walker(ada, 10);
  await west.move('west');
  await ada.press('More: cubes to throw');
  await ada.picture('fight');
  await west.spend(3, () => ada.press('Throw'));
  await ada.picture('throw');
  await ada.press(/^Kill 3 dogs/);
  for (const side of ['west', 'west', 'north']) await west.explore(side, /^Lay red cross,/);
  await west.move('north');
  await west.spend(1, () => ada.press(/^Activate/));

  const east = walker(grace, 10);
  await east.move('east');
  for (const side of ['east', 'east', 'north']) await east.explore(side, /^Lay blue cross,/);
  await east.move('north');
  await grace.picture('real-time');
  await grace.press(/^Activate/);
  await ada.sees('The way out is open!');

  await grace.page.reload();
  await ada.sees('Get ready: the clock goes on');
  wall.advance(RESUME_MS);
  await ada.press('Done');
  await grace.press('Done');
  await grace.sees('4 creatures owed');
  await grace.picture('breeding');
  await grace.press('Accept the rest');
  await ada.press('Accept the rest');

  await ada.sees('Supply locker');
  await ada.picture('shop');
  await ada.press('Buy');
  await grace.press('Empty', 'More: bullet', 'Buy');
  await ada.sees('bought 1 bullet');
  await grace.picture('refill');
  await grace.press('Keep them');
  await ada.press('Keep them');
  await ada.sees('Stimulant Leak');
  expect(await grace.page.getByText('Stimulant Leak').count()).toBe(0);
  await ada.picture('event');
  await ada.press('Keep it');
  await startClock(wall, [ada, grace]);

  const home = walker(grace, 10);
  await home.explore('west', /Lab corner south-west/);
  await home.explore('west', /Lab corner south-east/);
  await grace.tapMap('Explore south');
  await grace.picture('explore');
  await home.spend(1, () => grace.press(/completes a Lab/));
  await grace.sees('In a group of 3 or more yellow rooms');
  await grace.picture('clue');
  await grace.press('Keep it');
  await grace.sees('Four to seven steps from Start');
  await grace.press(/Redraw/);
  await grace.sees('Next to a green room');
  await grace.press('Keep it');
  await ada.sees('the antidote is there');
  await ada.picture('antidote');
  await home.spend(1, () => grace.press(/^Antidote/));
  await home.move('west');
  await home.move('south');
  await grace.tapMap('Take the way out');
  await grace.press('Leave for good');
  await ada.sees('you have won');
  await ada.press('Done');

  for (const player of [ada, grace]) await player.sees('Victory');
  await ada.picture('victory');
  expect(server.logged).toEqual([]);
});
