import { Container, Sprite } from 'pixi.js';
import type { Art } from './art.ts';
import { between, easeOut, type Stage } from './stage.ts';

interface Pose {
  x: number;
  y: number;
  /** A multiple of the art's own size. */
  scale: number;
  rotation: number;
  alpha: number;
}

/** Something on the stage. One with the same key as before glides to its new pose. */
export interface Piece extends Partial<Pose> {
  key: string;
  art: Art;
  x: number;
  y: number;
  /** How a new piece differs at first from where it will settle. */
  enterFrom?: Partial<Pose>;
  duration?: number;
  delay?: number;
}

const POSE_KEYS = ['x', 'y', 'scale', 'rotation', 'alpha'] as const;

interface Shown {
  sprite: Sprite;
  art: Art;
  now: Pose;
  target: Pose;
}

function applyPose({ sprite, art, now }: Shown): void {
  sprite.position.set(now.x, now.y);
  sprite.setSize(art.width * now.scale, art.height * now.scale);
  sprite.rotation = now.rotation;
  sprite.alpha = now.alpha;
}

/** Keeps Pixi's sprites in step with a plain list of pieces, later ones on top. */
export class Layer {
  private readonly container = new Container({ sortableChildren: true, eventMode: 'none' });
  private readonly shown = new Map<string, Shown>();

  constructor(
    private readonly stage: Stage,
    parent: Container,
  ) {
    parent.addChild(this.container);
  }

  show(pieces: readonly Piece[]): void {
    const wanted = new Set(pieces.map(({ key }) => key));
    for (const [key, shown] of this.shown) {
      if (wanted.has(key)) continue;
      this.stage.stopAnimating(shown);
      shown.sprite.destroy();
      this.shown.delete(key);
    }
    for (const [index, piece] of pieces.entries()) this.place(piece).sprite.zIndex = index;
    this.stage.redraw();
  }

  destroy(): void {
    this.show([]);
    this.container.destroy();
  }

  private place(piece: Piece): Shown {
    const { key, art, x, y, scale = 1, rotation = 0, alpha = 1, duration = 0 } = piece;
    const target = { x, y, scale, rotation, alpha };
    const first = { ...target, ...piece.enterFrom };
    const shown = this.shown.get(key) ?? {
      sprite: this.container.addChild(new Sprite({ anchor: 0.5 })),
      art,
      now: first,
      target: { ...first },
    };
    this.shown.set(key, shown);
    shown.art = art;
    shown.sprite.texture = this.stage.textureOf(art);
    applyPose(shown);
    if (POSE_KEYS.every((part) => shown.target[part] === target[part])) return shown;

    const from = { ...shown.now };
    shown.target = target;
    const glide = (progress: number): void => {
      for (const part of POSE_KEYS) {
        shown.now[part] = between(from[part], target[part], easeOut(progress));
      }
      applyPose(shown);
    };
    this.stage.animate(shown, duration, glide, piece.delay);
    return shown;
  }
}
