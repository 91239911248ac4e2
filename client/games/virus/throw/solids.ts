import type { Brush } from '#client/map/art.ts';
import { box, disc, draw, icon } from '#client/map/brushes.ts';
import type { PieceKind } from '#shared/games/virus/vocabulary.ts';
import { required } from '#shared/lists.ts';
import { ICONS } from '../art/icons.ts';
import { PALETTE } from '../art/palette.ts';
import { heroLook } from '../heroes/heroes.ts';
import type { Pose, Vector } from './tumble.ts';

/** How far a point one unit above the board is drawn from its foot. The eye is a little to the south-east. */
const LEAN = { x: -0.16, y: -0.42 };
const TOWARD_EYE: Vector = [-LEAN.x, -LEAN.y, 1];
const TOWARD_LIGHT: Vector = [-0.35, -0.25, 0.9];
/** A token is a slab of this thickness, where a cube has 1. */
const TOKEN_THICKNESS = 0.4;

export interface Solid {
  kind: PieceKind;
  avatar: number;
  radius: number;
  /** It has come to rest, and does not count. */
  isDim: boolean;
}

const dot = (one: Vector, other: Vector): number =>
  one[0] * other[0] + one[1] * other[1] + one[2] * other[2];
const scaled = ([x, y, z]: Vector, by: number): Vector => [x * by, y * by, z * by];
const onScreen = ([x, y, z]: Vector): [number, number] => [x + z * LEAN.x, y + z * LEAN.y];

const emblems = new Map<PieceKind, Path2D>();

function emblemOf(kind: PieceKind): Path2D {
  const emblem = emblems.get(kind) ?? icon(ICONS[kind], 1.5);
  emblems.set(kind, emblem);
  return emblem;
}

export function paintShadow(brush: Brush, { radius }: Solid, { x, y, height }: Pose): void {
  const shape = disc(radius * 1.3 + height * 0.08, x + 2 + height * 0.15, y + radius * 0.5, 0.85);
  draw(brush, shape, { fill: `rgb(0 0 0 / ${0.5 - Math.min(height / 140, 0.35)})` });
}

/** Paints the faces that are turned to the eye, each lit by the way that it faces. */
export function paintSolid(brush: Brush, { kind, avatar, radius, isDim }: Solid, pose: Pose): void {
  const isCube = kind === 'cube' || kind === 'bullet';
  const fill = kind === 'cube' ? heroLook(avatar).colour : isCube ? '#dbe4ea' : PALETTE.resources;
  const size = radius * (1 + pose.height / 110);
  const [right, down, up] = pose.axes;
  const edges = [
    scaled(right, size),
    scaled(down, size),
    scaled(up, size * (isCube ? 1 : TOKEN_THICKNESS)),
  ];
  const [x, y] = onScreen([pose.x, pose.y, pose.height]);
  for (const [axis, direction] of pose.axes.entries()) {
    const side = Math.sign(dot(direction, TOWARD_EYE));
    const [out, across, along] = [0, 1, 2].map((next) =>
      onScreen(required(edges[(axis + next) % 3], 'edge')),
    );
    if (side === 0 || !out || !across || !along) continue;
    const darkness =
      0.62 * (1 - Math.max(0, side * dot(direction, TOWARD_LIGHT)) / TOWARD_LIGHT[2]);
    const face = new Path2D();
    const placing = new DOMMatrix([...across, ...along, x + side * out[0], y + side * out[1]]);
    face.addPath(box(2, 2, 0.18), placing);
    draw(brush, face, { fill, stroke: PALETTE.outline, width: 2 });
    if (isCube || axis === 2) {
      const emblem = new Path2D();
      emblem.addPath(emblemOf(kind), placing);
      draw(brush, emblem, { fill: axis === 2 ? PALETTE.outline : `${PALETTE.outline}80` });
    }
    draw(brush, face, { fill: `rgb(8 12 16 / ${Math.max(darkness, 0) + (isDim ? 0.42 : 0)})` });
  }
}
