import type { Point } from '#client/map/camera.ts';
import { range } from '#shared/lists.ts';

// The server has said where each piece lies, so its flight is worked out backward from there: it
// gathers speed, bounces off the rim and the other pieces, and leaves by the side that it was thrown
// from. Played forward, that is a throw which ends exactly in the right place.

export type Vector = [x: number, y: number, z: number];

export interface Pose {
  x: number;
  y: number;
  /** Above the board. */
  height: number;
  /** Where the piece's own three axes point. The last is up once it lies still. */
  axes: [Vector, Vector, Vector];
}

export interface Rest extends Point {
  /** Half its width. */
  radius: number;
  angle: number;
}

export const TUMBLE_MS = 700;
const STEPS = 42;
/** In units a step, for each step of sliding. */
const FRICTION = 0.34;
const HIGHEST = 46;
const BOUNCES = 3.5;

interface Body extends Pose {
  radius: number;
  speedX: number;
  speedY: number;
  /** The step at which it begins to move, since they do not all stop together. */
  wakesAt: number;
}

/** The same number from 0 to 1 for the same two, so that everyone sees one throw. */
function scatter(seed: number, index: number): number {
  return Math.abs(Math.sin(seed * 12.9898 + index * 78.233) * 43758.5453) % 1;
}

/** Turns it as a wheel of its size would turn, over this distance. */
function roll(body: Body, right: number, down: number): void {
  const far = Math.hypot(right, down);
  if (far === 0) return;
  const [alongX, alongY, angle] = [right / far, down / far, far / body.radius / 2];
  body.axes = body.axes.map(([x, y, z]) => {
    const along = x * alongX + y * alongY;
    const gained = along * (Math.cos(angle) - 1) + z * Math.sin(angle);
    return [
      x + gained * alongX,
      y + gained * alongY,
      z * Math.cos(angle) - along * Math.sin(angle),
    ];
  }) as Pose['axes'];
}

/** Two that meet swap their speeds along the line between them. */
function knock(one: Body, other: Body): void {
  const [right, down] = [other.x - one.x, other.y - one.y];
  const apart = Math.hypot(right, down, other.height - one.height);
  if (apart === 0 || apart > one.radius + other.radius) return;
  const closing =
    ((one.speedX - other.speedX) * right + (one.speedY - other.speedY) * down) / apart ** 2;
  if (closing <= 0) return;
  one.speedX -= closing * right;
  one.speedY -= closing * down;
  other.speedX += closing * right;
  other.speedY += closing * down;
}

function slide(body: Body, step: number, heading: number, { width }: { width: number }): void {
  const age = (step - body.wakesAt) / (STEPS - body.wakesAt);
  if (age <= 0) return;
  // It gains along its own way, and is drawn toward the thrower's hand.
  const speed = Math.hypot(body.speedX, body.speedY) || 1;
  body.speedX += FRICTION * ((0.7 * body.speedX) / speed - 1.6 * age * Math.sin(heading));
  body.speedY += FRICTION * ((0.7 * body.speedY) / speed + 1.6 * age * Math.cos(heading));
  if (body.x < body.radius) body.speedX = Math.abs(body.speedX);
  if (body.x > width - body.radius) body.speedX = -Math.abs(body.speedX);
  if (body.y < body.radius) body.speedY = Math.abs(body.speedY);
  body.x += body.speedX;
  body.y += body.speedY;
  body.height = HIGHEST * age ** 2.5 * Math.abs(Math.sin(Math.sqrt(age) * BOUNCES * Math.PI));
  roll(body, body.speedX, body.speedY);
}

/**
 * Each moment of a throw, with a pose for each piece. The last has them at rest.
 * `heading` is the way that they were thrown, in radians clockwise from up the screen.
 */
export function tumble(
  rests: readonly Rest[],
  board: { width: number },
  seed: number,
  heading: number,
): Pose[][] {
  const bodies = rests.map(({ x, y, radius, angle }, index): Body => {
    const way = scatter(seed, index) * 2 * Math.PI;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return {
      x,
      y,
      radius,
      height: 0,
      axes: [
        [cos, sin, 0],
        [-sin, cos, 0],
        [0, 0, 1],
      ],
      speedX: Math.cos(way) * FRICTION,
      speedY: Math.sin(way) * FRICTION,
      wakesAt: scatter(seed + 1, index) * 8,
    };
  });
  const backward = range(STEPS + 1).map((step) => {
    for (const body of bodies) slide(body, step, heading, board);
    for (const [index, body] of bodies.entries())
      for (const other of bodies.slice(index + 1)) knock(body, other);
    return bodies.map(({ x, y, height, axes }) => ({ x, y, height, axes }));
  });
  return backward.reverse();
}
