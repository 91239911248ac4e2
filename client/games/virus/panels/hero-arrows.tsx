import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Camera, Point } from '#client/stage/camera.ts';
import { words } from '#client/wording/virus.ts';
import { range } from '#shared/lists.ts';
import { heroesInside } from '#shared/virus/occupants.ts';
import { ROOM } from '../art/floors.ts';
import { centreOf } from '../gestures/taps.ts';
import type { Target } from '../gestures/target.ts';
import { heroLook } from '../heroes.ts';
import { worldOf } from '../layers/geometry.ts';
import { useModel } from '../model.ts';
import { HeroBadge } from './pictures.tsx';

/** How far inside the window an arrow stays, clear of the chips above and the tools below. */
const INSET = { side: 30, top: 72, bottom: 76 };
const RADIUS = 23;
/** The shifts that an arrow tries, in turn, to get out of something's way. */
const SIDESTEPS = range(17).map((step) => Math.ceil(step / 2) * (step % 2 ? -16 : 16));

type Obstacle = Point & { reach: number };

/** The spot on the window's edge that is nearest to a point, and covers nothing that can be tapped. */
function spotFor(wanted: Point, { width, height }: DOMRect, obstacles: readonly Obstacle[]): Point {
  const inside = ({ x, y }: Point): Point => ({
    x: Math.min(Math.max(x, INSET.side), width - INSET.side),
    y: Math.max(Math.min(y, height - INSET.bottom), INSET.top),
  });
  const nearest = inside(wanted);
  const atSide = nearest.x !== wanted.x;
  const spots = SIDESTEPS.map((by) =>
    inside({ x: nearest.x + (atSide ? 0 : by), y: nearest.y + (atSide ? by : 0) }),
  );
  const isFree = (spot: Point): boolean =>
    obstacles.every(
      ({ x, y, reach }) => Math.max(Math.abs(x - spot.x), Math.abs(y - spot.y)) >= reach + RADIUS,
    );
  return spots.find(isFree) ?? nearest;
}

interface Props {
  camera: Camera;
  targets: ReadonlySignal<Target[]>;
}

/** An arrow at the window's edge for each hero who is out of sight. A tap goes to look. */
export function HeroArrows({ camera, targets }: Props): JSX.Element {
  const model = useModel();
  const { x, y, scale, clear } = camera.view.value;
  const inWindow = (point: Point): Point => ({
    x: x + point.x * scale - clear.x,
    y: y + point.y * scale - clear.y,
  });
  const obstacles = targets.value.map((target) => ({
    ...inWindow(centreOf(target)),
    reach: ROOM * 0.35 * scale,
  }));
  const arrows = heroesInside(model.board.value).map(({ seat, cell }) => {
    const point = worldOf(cell);
    const at = inWindow(point);
    if (at.x > 0 && at.x < clear.width && at.y > 0 && at.y < clear.height) return null;
    const { x: left, y: top } = spotFor(at, clear, obstacles);
    obstacles.push({ x: left, y: top, reach: RADIUS });
    const style = {
      left: `${left}px`,
      top: `${top}px`,
      color: heroLook(model.avatarOf(seat)).colour,
      '--bearing': `${Math.atan2(at.y - top, at.x - left)}rad`,
    };
    return (
      <button
        key={seat}
        type="button"
        class="hero-arrow"
        style={style}
        aria-label={words.map.goTo(model.nameOf(seat))}
        onClick={() => camera.lookAt(point)}
      >
        <HeroBadge seat={seat} />
      </button>
    );
  });
  return <>{model.feed.stance !== 'broadcast' && arrows}</>;
}
