import type { JSX } from 'preact';
import type { Camera } from '#client/stage/camera.ts';
import { heroesInside } from '#shared/virus/occupants.ts';
import { heroLook } from '../heroes.ts';
import { worldOf } from '../layers/geometry.ts';
import { useModel } from '../model.ts';
import { HeroBadge } from './pictures.tsx';

/** How far inside the window an arrow stays, clear of the chips above and the tools below. */
const INSET = { side: 30, top: 72, bottom: 84 };
const APART = 46;

/** An arrow at the window's edge for each hero who is out of sight. A tap goes to look. */
export function HeroArrows({ camera }: { camera: Camera }): JSX.Element {
  const model = useModel();
  const { x, y, scale, clear } = camera.view.value;
  const placed: { left: number; top: number }[] = [];
  const arrows = heroesInside(model.board.value).map(({ seat, cell }) => {
    const point = worldOf(cell);
    const at = { x: x + point.x * scale - clear.x, y: y + point.y * scale - clear.y };
    if (at.x > 0 && at.x < clear.width && at.y > 0 && at.y < clear.height) return null;
    let left = Math.min(Math.max(at.x, INSET.side), clear.width - INSET.side);
    const top = Math.max(Math.min(at.y, clear.height - INSET.bottom), INSET.top);
    const inward = left < clear.width / 2 ? APART : -APART;
    while (placed.some((other) => Math.hypot(other.left - left, other.top - top) < APART))
      left += inward;
    placed.push({ left, top });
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
        aria-label={`Go to ${model.nameOf(seat)}`}
        onClick={() => camera.lookAt(point)}
      >
        <HeroBadge seat={seat} />
      </button>
    );
  });
  return <>{model.feed.stance !== 'broadcast' && arrows}</>;
}
