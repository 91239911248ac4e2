import { clueScene } from '#client/games/virus/art/clue-scenes.ts';
import { creatureArt, heroArt } from '#client/games/virus/art/figures.ts';
import { ICONS } from '#client/games/virus/art/icons.ts';
import { PALETTE } from '#client/games/virus/art/palette.ts';
import { badgeArt } from '#client/games/virus/art/tokens.ts';
import { forecastPieces } from '#client/games/virus/creatures/forecast-layer.ts';
import { incomePieces } from '#client/games/virus/economy/income-layer.ts';
import { worldOf } from '#client/games/virus/map/geometry.ts';
import { cubePieces } from '#client/games/virus/map/layers/cubes.ts';
import { figurePieces } from '#client/games/virus/map/layers/figures.ts';
import { furnishingPieces } from '#client/games/virus/map/layers/furnishings.ts';
import { fixturePieces, roomPieces } from '#client/games/virus/map/layers/rooms.ts';
import { paintThrow, restsOf, THROW_BOARD } from '#client/games/virus/throw/board.ts';
import { tumble } from '#client/games/virus/throw/tumble.ts';
import { square } from '#client/map/art.ts';
import { disc, draw, icon, write } from '#client/map/brushes.ts';
import { paintPieces } from '#client/map/paint-pieces.ts';
import { arrow, caption, diagram, placed, steps } from './sheet.ts';

const LOOKS = { viewer: 0, avatarOf: (seat) => seat };

/** Only the rooms near a cell, since every board has its Start and its Exits somewhere. */
function paintBoard(brush, board, at, scale, centre, more = []) {
  const middle = worldOf(centre);
  const layers = [roomPieces, furnishingPieces, fixturePieces, cubePieces, figurePieces];
  const pieces = [...layers.flatMap((layer) => layer(board, LOOKS)), ...more];
  const near = pieces.filter(({ x, y }) => y < -55 && Math.hypot(x - middle.x, y - middle.y) < 300);
  placed(brush, at, scale, middle, () => paintPieces(brush, near));
}

const emblem = (name, colour) =>
  square(name, 90, (brush) => {
    draw(brush, disc(40), { fill: PALETTE.outline, stroke: colour, width: 6 });
    draw(brush, icon(ICONS[name], 54), { fill: colour });
  });

const thrown = (kind, squares) => squares.map((at) => ({ kind, square: at }));

export const draws = (boards) => ({
  turn: diagram((brush) =>
    steps(brush, [
      [emblem('event', PALETTE.cost), 1, 'Event', 'A card bends', 'one rule'],
      [heroArt(0), 1.7, 'Clock', 'All act at', 'once, for', '35–60 s'],
      [creatureArt({ figure: 'verduko' }), 1.35, 'Creatures', 'They move', 'and breed'],
      [
        emblem('resources', PALETTE.resources),
        1,
        'Shop',
        'Spend your',
        'income, and',
        'draw rooms',
      ],
    ]),
  ),
  lab: diagram((brush) => {
    paintBoard(brush, boards.lab, [140, 130], 1, '1.5,1');
    arrow(brush, 280, 130);
    const scene = clueScene(26);
    paintPieces(brush, [{ art: scene, x: 385, y: 130, scale: 170 / scene.width }]);
    caption(brush, 140, 232, 'Corners meet', ['That makes a Lab'], PALETTE.labRim);
    caption(brush, 385, 232, 'Draw a clue', ['It tells of the', 'antidote’s room'], PALETTE.labRim);
  }),
  throw: diagram((brush) => {
    const pieces = [...thrown('cube', [1, 10, 7]), ...thrown('bullet', [4, 12, 15, 7, undefined])];
    const poses = tumble(restsOf(pieces), THROW_BOARD, 1, 0).at(-1);
    placed(brush, [12, 45], 1.4, { x: 0, y: 0 }, () =>
      paintThrow(brush, { pieces, avatar: 0 }, poses, true),
    );
    caption(brush, 385, 50, 'Alone', ['2 cubes × 3 bullets']);
    write(brush, '6', 76, PALETTE.text, 385, 135);
    caption(brush, 385, 182, 'successes', [], PALETTE.text);
    caption(brush, 385, 240, 'Together', ['They cancel'], PALETTE.enemy);
  }),
  senses: diagram((brush) => {
    const senses = [
      ['sight', '1 Sight', 'A hero in a', 'straight line'],
      ['smell', '2 Smell', 'A hero within', '4 rooms'],
      ['hearing', '3 Hearing', 'The most cubes', 'within 4 rooms'],
    ];
    for (const [at, [sense, title, ...lines]] of senses.entries()) {
      const x = 80 + at * 160;
      paintBoard(
        brush,
        boards[sense],
        [x, 120],
        0.6,
        sense === 'sight' ? '1,2' : '1.5,2',
        forecastPieces(boards[sense]),
      );
      caption(brush, x + 12, 250, title, lines, PALETTE.forecast);
      paintPieces(brush, [
        {
          art: badgeArt({ outline: ICONS[sense] }, PALETTE.forecast),
          x: x - 58,
          y: 250,
          scale: 0.8,
        },
      ]);
    }
  }),
  income: diagram((brush) => {
    paintBoard(brush, boards.income, [240, 128], 0.95, '2,1.5', incomePieces(boards.income, 0));
    caption(
      brush,
      240,
      268,
      'Size of the group × rooms you laid',
      ['A search counts as two rooms'],
      PALETTE.resources,
    );
  }),
});
