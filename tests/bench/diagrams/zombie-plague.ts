import { centreOf } from '#client/games/zombie-plague/art/geometry.ts';
import { FIRE_ART } from '#client/games/zombie-plague/art/marks.ts';
import { PALETTE } from '#client/games/zombie-plague/art/palette.ts';
import { dieArt, humanArt, zombieArt } from '#client/games/zombie-plague/art/tokens.ts';
import { HORDE, SURVIVORS } from '#client/games/zombie-plague/humans/avatars.ts';
import { figureNamesOf } from '#client/games/zombie-plague/humans/figure-names.ts';
import { figureDrawer } from '#client/games/zombie-plague/map/layers/figures.ts';
import { fixturePieces, sitePieces } from '#client/games/zombie-plague/map/layers/fixtures.ts';
import { sightsArt } from '#client/map/grid-marks.ts';
import { paintPieces } from '#client/map/paint-pieces.ts';
import { tagArt } from '#client/map/tag.ts';
import { diagram, placed, steps } from './sheet.ts';

const SEATS = [
  { name: '', avatar: 0 },
  { name: '', avatar: 5 },
];

function scene(board, centre, scale, labels, marks = []) {
  const names = figureNamesOf({ board, seats: SEATS, facts: [], faces: {} });
  const tags = Object.entries(labels).map(([square, text]) => ({
    art: tagArt(text, PALETTE.act),
    ...centreOf(square),
    scale: 1.2 / scale,
  }));
  const pieces = [
    ...sitePieces(),
    ...fixturePieces(board),
    ...marks,
    ...figureDrawer()(board, names),
    ...tags,
  ];
  return diagram((brush) =>
    placed(brush, [240, 160], scale, centreOf(centre), () => paintPieces(brush, pieces)),
  );
}

export const draws = (boards) => ({
  house: scene(boards.house, 'J9', 0.42, { I3: 'Search, then barricade', P8: 'Or drive' }),
  round: diagram((brush) =>
    steps(brush, [
      [humanArt(SURVIVORS[0]), 2.2, 'Humans', 'One by one,', '4 points each'],
      [dieArt(3), 2.2, 'Two arrive', 'A die picks the', 'edge of the map'],
      [zombieArt(HORDE), 2.2, 'Zombies', '2 points each,', 'to move and bite'],
    ]),
  ),
  facing: scene(boards.facing, 'G6', 1.05, { E4: 'Search', J7: 'Line of fire' }, [
    ...['H7', 'H8'].map((square) => ({ art: FIRE_ART, ...centreOf(square) })),
    { art: sightsArt(PALETTE.act), ...centreOf('H8') },
  ]),
  barricade: scene(boards.barricade, 'F12', 1, { F14: 'Four break it' }),
});
