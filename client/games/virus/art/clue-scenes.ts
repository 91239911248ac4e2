import type { Art, Brush } from '#client/map/art.ts';
import { box, disc, draw, isolated, line } from '#client/map/brushes.ts';
import { type Clue, clueNumbered, ZONES, type Zone } from '#shared/games/virus/content/clues.ts';
import { ALL_CELLS, positionOf, SIDES, START } from '#shared/games/virus/map/grid.ts';
import { ALL_OPEN, openingsOf } from '#shared/games/virus/map/openings.ts';
import { emptyRoom } from '#shared/games/virus/map/rooms.ts';
import type { Colour } from '#shared/games/virus/vocabulary.ts';
import { range } from '#shared/lists.ts';
import { ANTIDOTE, creatureArt } from './figures.ts';
import { ROOM } from './floors.ts';
import { OPENING_ARROW } from './marks.ts';
import { PALETTE } from './palette.ts';
import { roomArt } from './rooms.ts';
import { SCENE } from './scenes.ts';
import { BREACH, doorArt } from './tokens.ts';

const ROOM_SCALE = 0.76;
const ZOMBIE = creatureArt({ figure: 'zombie', boss: false });

type Stamp = [art: Art, x?: number, y?: number, scale?: number, turns?: number];

function room(floor?: Colour | 'trap', openings = ALL_OPEN): Art {
  const colour = floor === 'trap' ? undefined : floor;
  return roomArt(
    { ...emptyRoom(floor === 'trap' ? 'trap' : 'coloured', openings), colour },
    openings,
  );
}

/** The rooms and pieces that show a clue, at the map's own sizes. */
function stampsOf(clue: Exclude<Clue, { kind: 'zone' }>): Stamp[] {
  switch (clue.kind) {
    case 'openings': {
      const arrows = range(clue.openings).map((turns): Stamp => [OPENING_ARROW, 0, 0, 1.25, turns]);
      return [[room(undefined, openingsOf(SIDES.slice(0, clue.openings)))], [ANTIDOTE], ...arrows];
    }
    case 'group':
      return [...[-ROOM, 0, ROOM].map((x): Stamp => [room(clue.colour), x]), [ANTIDOTE]];
    case 'token':
      return [
        [room()],
        [ANTIDOTE],
        [clue.token === 'door' ? doorArt(true) : BREACH, ROOM / 2, 0, 1.4, 1],
      ];
    case 'beside':
    case 'besideTrap':
      return [
        [room(), -ROOM / 2],
        [room('colour' in clue ? clue.colour : 'trap'), ROOM / 2],
        [ANTIDOTE, -ROOM / 2],
      ];
    case 'filled': {
      const crowd = [0, 1, 2, 3, 5, 6, 8].map(
        (at): Stamp => [ZOMBIE, ((at % 3) - 1) * 33, (Math.floor(at / 3) - 1) * 33, 0.66],
      );
      return [[room()], [ANTIDOTE, 0, 0, 0.55], ...crowd];
    }
    case 'empty':
      return [[room()], [ANTIDOTE], [ZOMBIE, -ROOM, 0, 1.4], [ZOMBIE, ROOM, 0, 1.4]];
  }
}

function paintZone(brush: Brush, zone: Zone): void {
  for (const cell of ALL_CELLS) {
    const { x, y } = positionOf(cell);
    const tile = box(12, 8, 1, x * 14, 52 - y * 9.6);
    const fill =
      cell === START ? PALETTE.text : ZONES[zone]({ x, y }) ? PALETTE.antidote : '#ffffff1f';
    draw(brush, tile, { fill });
  }
  draw(brush, disc(10, 0, 52), { stroke: PALETTE.outline, width: 5 });
  draw(brush, disc(10, 0, 52), { stroke: PALETTE.text, width: 2.5 });
}

/** A clue as a plan on the Lab's drawing board. */
export function clueScene(number: number): Art {
  const clue = clueNumbered(number);
  const paint = (brush: Brush): void => {
    draw(brush, box(SCENE.width, SCENE.height), { fill: '#1c1340' });
    if (clue.kind === 'zone') {
      paintZone(brush, clue.zone);
      return;
    }
    for (const at of range(21).map((index) => (index - 10) * 15)) {
      for (const rule of [line(at, -150, at, 150), line(-150, at, 150, at)])
        draw(brush, rule, { stroke: '#c9b2ff24', width: 1 });
    }
    brush.scale(ROOM_SCALE, ROOM_SCALE);
    for (const [art, x = 0, y = 0, scale = 1, turns = 0] of stampsOf(clue)) {
      isolated(brush, () => {
        brush.translate(x, y);
        brush.rotate((turns * Math.PI) / 2);
        brush.scale(scale, scale);
        brush.clip(box(art.width, art.height));
        art.paint(brush);
      });
    }
  };
  return { id: `clue ${number}`, ...SCENE, paint };
}
