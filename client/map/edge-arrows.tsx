import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { compact } from '#client/kit/preferences.ts';
import { range } from '#shared/lists.ts';
import type { Camera, Point } from './camera.ts';

/** How far inside the window an arrow stays: at its edge, or clear of the tools. */
const INSET = { side: 30, bottom: 76 };
/** The tools stand in a corner, in one row or in two. */
const TOOLS = '.map-tools';
const RADIUS = 23;
/** The shifts that an arrow tries, in turn, to get out of something's way. */
const SIDESTEPS = range(17).map((step) => Math.ceil(step / 2) * (step % 2 ? -16 : 16));

type Obstacle = Point & { reach: number };

/** The spot on the window's edge that is nearest to a point, and covers nothing that can be tapped. */
function spotFor(
  wanted: Point,
  { width, height }: DOMRect,
  top: number,
  obstacles: readonly Obstacle[],
): Point {
  const inside = ({ x, y }: Point): Point => ({
    x: Math.min(Math.max(x, INSET.side), width - INSET.side),
    y: Math.max(Math.min(y, height - INSET.bottom), top),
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

interface Followed {
  key: string | number;
  point: Point;
  colour: string;
  label: string;
  badge: ComponentChildren;
}

interface Props {
  camera: Camera;
  figures: readonly Followed[];
  /** What can be tapped, in the world's units. */
  avoiding: readonly Obstacle[];
}

/** How high an arrow may go: below whatever comes before the ruler in the window, such as chips. And where the tools are. */
function useSurroundings(): [number, Obstacle[], RefObject<HTMLDivElement | null>] {
  const ruler = useRef<HTMLDivElement>(null);
  const [{ top, tools }, setAround] = useState({ top: 0, tools: [] as Obstacle[] });
  useLayoutEffect(() => {
    const measure = (): void =>
      setAround({ top: ruler.current?.offsetTop ?? 0, tools: toolsBeside(ruler.current) });
    const resizing = new ResizeObserver(measure);
    const holder = ruler.current?.parentElement;
    for (const part of holder ? [holder, ...holder.children] : []) resizing.observe(part);
    measure();
    return () => resizing.disconnect();
  }, [compact.value]);
  return [top + INSET.side, tools, ruler];
}

function toolsBeside(ruler: HTMLElement | null): Obstacle[] {
  const window = ruler?.parentElement;
  const { x = 0, y = 0 } = window?.getBoundingClientRect() ?? {};
  return [...(window?.querySelectorAll(`${TOOLS} .button`) ?? [])].map((tool) => {
    const box = tool.getBoundingClientRect();
    return { x: box.x + box.width / 2 - x, y: box.y + box.height / 2 - y, reach: box.height / 2 };
  });
}

/** An arrow at the window's edge for each figure that is out of sight. A tap goes to look. */
export function EdgeArrows({ camera, figures, avoiding }: Props): JSX.Element {
  const { x, y, scale, clear } = camera.view.value;
  const inWindow = (point: Point): Point => ({
    x: x + point.x * scale - clear.x,
    y: y + point.y * scale - clear.y,
  });
  const [ceiling, tools, ruler] = useSurroundings();
  const obstacles = [
    ...avoiding.map((one) => ({ ...inWindow(one), reach: one.reach * scale })),
    ...tools,
  ];
  const arrows = figures.map(({ key, point, colour, label, badge }) => {
    const at = inWindow(point);
    if (at.x > 0 && at.x < clear.width && at.y > 0 && at.y < clear.height) return null;
    const { x: left, y: top } = spotFor(at, clear, ceiling, obstacles);
    obstacles.push({ x: left, y: top, reach: RADIUS });
    const style = {
      left: `${left}px`,
      top: `${top}px`,
      color: colour,
      '--bearing': `${Math.atan2(at.y - top, at.x - left)}rad`,
    };
    return (
      <button
        key={key}
        type="button"
        class="edge-arrow"
        style={style}
        aria-label={label}
        onClick={() => camera.lookAt(point)}
      >
        {badge}
      </button>
    );
  });
  return (
    <>
      <div ref={ruler} />
      {arrows}
    </>
  );
}
