import { cellAt } from '#shared/games/virus/map/grid.ts';
import { scenario } from './scenario.ts';

const PLAN = `
.        .        [yellow]-[gas   ]-.        [red   ] .        [exit  ]
                     |                          |                 |
[exit  ] .        [blue  ]-[blue  ] [green ]-[green ]-.        .
   |                 |                 |        |
[red   ]D[red   ]-[red   ]-[green ]-[green ]-[green ]-.        .
            2                          |        |
.        [yellow]-[yellow] [red   ]-[blue  ]-[laser ]-[yellow]-[red   ]-
                     |        |        |        |
.        .       -[yellow]-[start ]-[blue  ]-[blue  ]-[red   ]-.`;

const CONTENTS = {
  '-1,4': 'antidote',
  '2,4': 'desu',
  '4,4': 'boss:dazzling',
  '-1,3': 'B zombie blooder dog cubeB',
  '0,3': 'firstAid',
  '1,3': 'southEast',
  '2,3': 'southWest 2armed',
  '-3,2': 'C cubeC',
  '-2,2': 'cubeC',
  '-1,2': 'cubeB',
  '1,2': '3cube',
  '2,2': 'A cube northWest',
  '-2,1': 'verduko',
  '-1,1': 'ammo',
  '1,1': 'cube',
  '3,0': 'northEast',
  '3,1': 'southEast',
  '4,1': 'tricker dog',
  '-1,0': 'zombie tricker',
};

/** Widens every column of the plan alike, so that its rooms have space for their contents. */
function furnished(contents) {
  const columnsOf = (line) => line.match(/.{1,9}/g) ?? [];
  const lines = PLAN.split('\n').slice(1).reverse();
  const widened = lines.map((line, row) =>
    columnsOf(line).map((text, column) => {
      const words = text.startsWith('[') ? contents[cellAt(column - 3, row / 2)] : undefined;
      return `${text.slice(0, 7).padEnd(7)} ${(words ?? '').padEnd(44)}${text.slice(7).padEnd(2)}`;
    }),
  );
  return widened
    .map((columns) => columns.join(''))
    .reverse()
    .join('\n');
}

const DISPLAY = [
  'green tee',
  'green bend northEast',
  'red cross',
  'red deadEnd',
  'yellow straight',
  'yellow bend',
  'blue tee',
  'blue tee',
];

/** A game of three in its fourth turn, with something of everything on the map. */
export function showcase(contents = {}, settings = {}) {
  const stock = { cube: 6, bullet: 8, shield: 2, barrier: 1, explosive: 1 };
  return scenario(furnished({ ...CONTENTS, ...contents }), {
    level: 2,
    turn: 4,
    event: 'Ruptured Lines',
    board: { clues: [4, 11] },
    A: { ...stock, wounds: 1, display: DISPLAY },
    B: { cube: 6, bullet: 7, wounds: 2, display: DISPLAY.toReversed() },
    C: { cube: 2, bullet: 4, display: DISPLAY.slice(2) },
    ...settings,
  }).arrange(({ board }) => {
    board.rooms['2,2'].exploredBy = 0;
    board.rooms['1,2'].searchedBy = 0;
  });
}
