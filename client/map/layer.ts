import { Container, Sprite } from 'pixi.js';
import { reducedMotion } from '#client/kit/preferences.ts';
import type { Art } from './art.ts';
import { between, easeOut, type MapCanvas } from './map-canvas.ts';

interface Pose {
  x: number;
  y: number;
  /** A multiple of the art's own size. */
  scale: number;
  rotation: number;
  /** Fading from above 1, it stays solid for a while first. */
  alpha: number;
}

/** Something on the canvas. One with the same key as before glides to its new pose. */
export interface Piece extends Partial<Pose> {
  key: string;
  art: Art;
  x: number;
  y: number;
  /** How a new piece differs at first from where it will settle. */
  enterFrom?: Partial<Pose>;
  /** How it changes as it goes. Without this it is gone at once. */
  exitTo?: Partial<Pose>;
  duration?: number;
  delay?: number;
  /** It swells so many times on its way, each time less: a bounce seen from above, or a pulse. */
  swells?: { times: number; by: number };
  /** It shakes its head on the way, as a refusal does. */
  shakes?: boolean;
}

const POSE_KEYS = ['x', 'y', 'scale', 'rotation', 'alpha'] as const;
const SHAKE = 4;
const EXIT_MS = 320;
/** With motion reduced, everything jumps to its place and only fades. */
const FADE_MS = 80;

interface Shown {
  sprite: Sprite;
  piece: Piece;
  now: Pose;
  target: Pose;
}

function applyPose({ sprite, piece: { art }, now }: Shown, swelling = 1): void {
  sprite.position.set(now.x, now.y);
  sprite.setSize(art.width * now.scale * swelling, art.height * now.scale * swelling);
  sprite.rotation = now.rotation;
  sprite.alpha = Math.min(now.alpha, 1);
}

/** Keeps Pixi's sprites in step with a plain list of pieces, later ones on top. */
export class Layer {
  private readonly container = new Container({ sortableChildren: true, eventMode: 'none' });
  private readonly shown = new Map<string, Shown>();
  private readonly leaving = new Set<Shown>();

  constructor(
    private readonly canvas: MapCanvas,
    parent: Container,
  ) {
    parent.addChild(this.container);
  }

  show(pieces: readonly Piece[]): void {
    const wanted = new Set(pieces.map(({ key }) => key));
    for (const [key, shown] of this.shown) if (!wanted.has(key)) this.retire(shown);
    for (const [index, piece] of pieces.entries()) this.place(piece).sprite.zIndex = index;
    this.canvas.redraw();
  }

  destroy(): void {
    for (const shown of [...this.shown.values(), ...this.leaving]) this.canvas.stopAnimating(shown);
    this.container.destroy({ children: true });
  }

  private place(piece: Piece): Shown {
    const { key, art, x, y, scale = 1, rotation = 0, alpha = 1 } = piece;
    const target = { x, y, scale, rotation, alpha };
    const known = this.shown.get(key);
    const first = { ...target, ...piece.enterFrom };
    const shown = known ?? {
      sprite: this.container.addChild(new Sprite({ anchor: 0.5 })),
      piece,
      now: first,
      target: { ...first },
    };
    const repainted = known?.piece.art.id !== art.id;
    shown.piece = piece;
    if (repainted) {
      this.shown.set(key, shown);
      shown.sprite.texture = this.canvas.textureOf(art);
      applyPose(shown);
    }
    if (POSE_KEYS.some((part) => shown.target[part] !== target[part]))
      this.glide(shown, target, piece);
    return shown;
  }

  private retire(shown: Shown): void {
    const { key, exitTo } = shown.piece;
    this.shown.delete(key);
    this.leaving.add(shown);
    this.glide(shown, { ...shown.target, ...exitTo }, { duration: exitTo ? EXIT_MS : 0 });
  }

  private glide(
    shown: Shown,
    target: Pose,
    { duration = 0, delay = 0, swells, shakes }: Partial<Piece>,
  ): void {
    const jumps = reducedMotion.peek();
    const from = jumps ? { ...target, alpha: shown.now.alpha } : { ...shown.now };
    shown.target = target;
    const update = (progress: number): void => {
      for (const part of POSE_KEYS)
        shown.now[part] = between(from[part], target[part], easeOut(progress));
      const wave =
        swells && !jumps ? swells.by * Math.abs(Math.sin(progress * swells.times * Math.PI)) : 0;
      applyPose(shown, 1 + wave * (1 - progress));
      if (shakes && !jumps) shown.sprite.x += SHAKE * Math.sin(progress * 6 * Math.PI);
      // A piece that waits for its cue is not there yet.
      shown.sprite.visible = progress > 0 || delay === 0;
      if (progress === 1 && this.leaving.delete(shown)) shown.sprite.destroy();
    };
    this.canvas.animate(
      shown,
      jumps ? Math.min(duration, FADE_MS) : duration,
      update,
      jumps ? 0 : delay,
    );
  }
}

/** Draws each list of pieces over the one before, whenever it changes. Returns the ways to stop. */
export function stackLayers(
  canvas: MapCanvas,
  parent: Container,
  layers: (() => Piece[])[],
): (() => void)[] {
  return layers.map((pieces) => {
    const layer = new Layer(canvas, parent);
    return canvas.watch(() => layer.show(pieces()));
  });
}
