import { expect, test } from 'vitest';
import { humanPlans } from '#client/games/zombie-plague/plans/human-plans.ts';
import { routesFor } from '#client/games/zombie-plague/plans/routes.ts';
import { openingsOf } from '#shared/games/zombie-plague/map/house.ts';
import { ALL_SEARCHED, position } from '../support/position.ts';

const searched = { searched: ALL_SEARCHED };

test.each([
  ['the house', { h0: 'H4 south' }, {}, ['H5', 'H4']],
  ['the cellar', { h0: 'G8 south' }, { board: { cellarDoor: 'G8' } }, ['T7', 'G8']],
  [
    'the short game’s room',
    { h0: 'H8 south', h1: 'H10 north' },
    { board: searched, shortGame: true },
    ['H9', 'H8'],
  ],
])(
  'a tapped door of %s is barricaded from inside, if that is further',
  (_, figures, set, sides) => {
    const { board } = position(figures, set);
    const door = openingsOf(board).find(({ squares }) =>
      sides.every((one) => squares.includes(one)),
    );
    const human = board.humans.h0;
    const plans = humanPlans({ board, human, routes: routesFor(board, human) }, door.id);
    expect(plans.map(({ route }) => route.square)).toEqual(sides);
  },
);
