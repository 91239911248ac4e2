import { expect, test } from 'vitest';
import { openStream, seedFrom } from '#server/table/engine/random.ts';
import { forecast, waitingGroups } from '#shared/games/virus/creatures/forecast.ts';
import { groupCells } from '#shared/games/virus/map/occupants.ts';
import { distinct, range } from '#shared/lists.ts';
import { wordsOnBoard } from '../support/drawing.ts';
import { A, scenario } from '../support/scenario.ts';

const GROUPS = [
  'zombie',
  'dog',
  '2tricker',
  'dog 2blooder',
  'desu',
  'mutant zombie',
  '5zombie',
  '7tricker',
];
const ROOMS = ['', '', '', '', '', 'cube', '2cube', 'plus3', '2armed'];
const WIDTH = 4;
const HEIGHT = 3;
const ROOM_WIDTH = 24;

/** A small random lab with one hero and so many groups. */
function randomMap(seed, groups) {
  const random = openStream(seedFrom(`map ${seed}`), 'map', {});
  const occupants = ['A', ...random.shuffled(GROUPS).slice(0, groups)];
  const contents = random.shuffled(
    range(WIDTH * HEIGHT).map((at) => occupants[at] ?? random.pick(ROOMS)),
  );
  const edge = (opening) => random.pick([...opening.repeat(7), ' ', ' ', 'D', '1']);
  return range(HEIGHT)
    .flatMap((row) => {
      const rooms = contents.slice(row * WIDTH, (row + 1) * WIDTH);
      const line = rooms.map((words) => `[${words.padEnd(ROOM_WIDTH - 3)}]${edge('-')}`);
      return [line.join(''), rooms.map(() => ` ${edge('|')}`.padEnd(ROOM_WIDTH)).join('')];
    })
    .join('\n');
}

const walked = (steps) => steps.map(({ from, to, sense }) => `${from} ${to} ${sense}`);

function appearance({ board }) {
  const rooms = Object.keys(board.rooms).map((cell) => wordsOnBoard(board, cell).sort());
  return JSON.stringify([rooms, board.edges]);
}

/** Every way in which the slow phase can end, by any answers. */
function endings(game) {
  if (game.board.phase !== 'slow') return [appearance(game)];
  const { id, options } = game.prompt(A);
  return distinct(
    options.flatMap((_, option) =>
      endings(game.copy().send(A, { type: 'answer', prompt: id, option })),
    ),
  ).sort();
}

/** The slow phase with just these groups moving, in this order, whatever the Lead would be asked. */
function inOrder(game, cells) {
  return game.copy().arrange(({ board, vault }) => {
    board.phase = 'slow';
    for (const [cell, steps] of Object.entries(waitingGroups(board))) {
      vault.marches[cell] = { steps, bonusesTaken: [], nudged: false };
    }
    const moves = cells.map((cell) => ({ step: 'startGroup', cell }));
    vault.agenda = [...moves, { step: 'beginTurnEnd' }, { step: 'openShop' }];
  });
}

function permutations(items) {
  if (items.length < 2) return [items];
  return items.flatMap((first) =>
    permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

const positions = (seeds) =>
  seeds.map((seed) => {
    const map = randomMap(seed, 3);
    return { map, game: scenario(map, { level: 1 + (seed % 3) }) };
  });

test('V-28 V-52 the forecast is the path that the group moving first really takes', () => {
  let steps = 0;
  for (const { map, game } of positions(range(40))) {
    const [first] = groupCells(game.board);
    const foreseen = forecast(game.board, first).filter(({ blocked }) => !blocked);
    const played = inOrder(game, [first]).playTo('shop');
    expect(walked(played.facts('groupMoved')), map).toEqual(walked(foreseen));
    steps += foreseen.length;
  }
  expect(steps).toBeGreaterThan(40);
});

test('the forecast shows a blocked step, a broken token, and on request every tie', () => {
  const steps = (map, everyTie) => forecast(scenario(map).board, '2,1', everyTie);
  expect(steps('[A]1[zombie]')).toMatchObject([{ to: '1,1', sense: 'sight', blocked: true }]);
  expect(steps('[A]0[zombie]')).toMatchObject([{ blocked: false, breaksToken: true }]);
  expect(steps('[A]-[zombie]-[B]')).toHaveLength(1);
  expect(steps('[A]-[zombie]-[B]', true).map(({ to }) => to)).toEqual(['3,1', '1,1']);
});

test('V-52 the Lead can reach whatever some order leads to, and is asked only to some purpose', () => {
  const asked = [];
  // In the last three, a group gets in another's way only by merging with a third.
  for (const { map, game } of positions([...range(5), 70, 96, 131])) {
    const orders = permutations(groupCells(game.board)).map((cells) =>
      endings(inOrder(game, cells)),
    );
    const real = game.copy().endClock();
    expect(endings(real), map).toEqual(distinct(orders.flat()).sort());
    asked.push(real.prompt(A).kind === 'order');
    if (asked.at(-1)) expect(distinct(orders, String).length, map).toBeGreaterThan(1);
  }
  expect(distinct(asked).sort()).toEqual([false, true]);
});
