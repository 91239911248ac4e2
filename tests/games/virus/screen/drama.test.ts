import { describe, expect, it } from 'vitest';
import { awardsOf } from '#client/games/virus/ending/awards.ts';
import { lessonOf } from '#client/games/virus/ending/lesson.ts';
import { tumble } from '#client/games/virus/throw/tumble.ts';
import { recapSince } from '#client/games/virus/turn/recap.ts';
import { range, sum } from '#shared/lists.ts';
import { A, B, scenario } from '../support/scenario.ts';

describe('a throw', () => {
  const rests = range(12).map((at) => ({
    x: 22 + (at % 4) * 40,
    y: 22 + Math.floor(at / 4) * 40,
    radius: 11,
    angle: 0,
  }));
  const thrown = (pieces, heading = 0) => tumble(pieces, { width: 204 }, 7, heading);

  it.each([-0.9, 0, 0.9])(
    'flicked at %d, it ends flat and just where the server put it',
    (heading) => {
      const moments = thrown(rests, heading);
      expect(moments.at(-1).map(({ x, y, height, axes }) => [x, y, height, axes[2][2]])).toEqual(
        rests.map(({ x, y }) => [x, y, 0, 1]),
      );
      const across = sum(range(12), (at) => moments[0][at].x - rests[at].x);
      expect(
        sum(range(12), (at) => moments[0][at].y - rests[at].y),
        'it comes from below',
      ).toBeGreaterThan(12 * 40);
      if (heading !== 0) expect(Math.sign(across)).toBe(-Math.sign(heading));
    },
  );

  it('has its pieces turn over, bounce, and knock each other off course', () => {
    const path = thrown(rests).map((poses) => poses[0]);
    expect(Math.min(...path.map(({ axes }) => axes[2][2]))).toBeLessThan(0);
    const peaks = path.filter(
      ({ height }, at) => height > path[at - 1]?.height && height > path[at + 1]?.height,
    );
    expect(peaks.length).toBeGreaterThanOrEqual(2);
    expect(thrown(rests.slice(0, 1))[0][0]).not.toEqual(path[0]);
  });
});

it('the recap tells a group’s steps as one move with its sense, and all that was bred as one', () => {
  const game = scenario('[red cube]-[blue cube]-[start A]-[green]-[green]-[green]-[green dog]')
    .send(A, { type: 'setOrders', quickPlay: true })
    .endClock();
  expect(recapSince(game.seenBy(A).facts, 'clockEnded')).toMatchObject([
    { kind: 'march', sense: 'sight', rooms: 2, to: '2,0' },
    { kind: 'arrivals', creatures: [{}, {}] },
  ]);
});

const OPEN = { wayOpen: true };

it.each([
  [
    '[A 3blooder]',
    { A: { wounds: [{ cause: 'gas' }, { cause: 'gas' }] } },
    /of your 8 wounds came from the final attack: do not be among/,
  ],
  ['[start A]', {}, /way out was never opened: make for an Exit/],
  ['[start A]', { board: OPEN }, /No clue was in play.*lay 2 of them/],
  ['[start A]-[red]-[blue]', { board: { ...OPEN, clues: [14] } }, /2 rooms still matched/],
  ['[red]-[start A]', { board: { ...OPEN, clues: [14] } }, /No room matched the clues: build one/],
  [
    '[start]-[red]-[red A]',
    { board: { ...OPEN, antidote: { carrier: A } } },
    /ended 2 rooms from Start/,
  ],
  [
    '[start A]-[red]-[red]',
    { board: { ...OPEN, antidote: { cell: '2,0' } } },
    /lay 2 rooms from Start with nobody/,
  ],
])('a loss at %s with %j gets one true sentence', (map, settings, lesson) => {
  const game = scenario(map, { turn: map.includes('blooder') ? 2 : 9, ...settings }).playTo(
    'ended',
  );
  expect(lessonOf(game.board, game.hero(A))).toMatch(lesson);
});

it('the ending has each hero’s figures, and awards for what they did', () => {
  const game = scenario('[start B]-[red A 3dog antidote]', { turn: 9, board: OPEN });
  game
    .fight(A, { cube: 3, bullet: 4 })
    .spend(A, { kills: game.ids('dog') })
    .send(A, 'takeAntidote');
  expect(game.hero(A).figures).toBeUndefined();
  game.move(A, 'west').send(A, 'leave').playTo('ended');
  expect(game.hero(A).figures).toMatchObject({ kills: 3, throws: 1, successes: 12, steps: 1 });
  expect(
    [A, B].map((seat) => awardsOf(game.board, game.hero(seat)).map(({ name }) => name)),
  ).toEqual([['courier', 'kills'], []]);
});
