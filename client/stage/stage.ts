import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, type Renderer, Texture } from 'pixi.js';
import { type Art, bake } from './art.ts';
import { font } from './brushes.ts';

const REDUCED_MOTION = matchMedia('(prefers-reduced-motion: reduce)');

interface Tween {
  startsAt: number;
  duration: number;
  /** Called with 0 to 1, and last with exactly 1. */
  update(progress: number): void;
}

/** A Pixi canvas that draws a frame only when something on it has changed. */
export class Stage {
  readonly root = new Container();
  private readonly textures = new Map<string, Texture>();
  private readonly tweens = new Map<unknown, Tween>();
  private frame: number | undefined;
  private destroyed = false;

  private constructor(readonly renderer: Renderer) {
    renderer.canvas.addEventListener('webglcontextrestored', () => this.redraw());
  }

  static async create(): Promise<Stage> {
    // Lettering is baked into textures, so its font must be there before the first one is made.
    await document.fonts.load(font(16)).catch(() => undefined);
    const renderer = await autoDetectRenderer({
      backgroundAlpha: 0,
      autoDensity: true,
      resolution: Math.min(devicePixelRatio, 2),
    });
    return new Stage(renderer);
  }

  textureOf(art: Art): Texture {
    const texture =
      this.textures.get(art.id) ??
      Texture.from({ resource: bake(art), autoGenerateMipmaps: true }, true);
    this.textures.set(art.id, texture);
    return texture;
  }

  /** Replaces any tween of the same owner. Under reduced motion it jumps to its end. */
  animate(owner: unknown, duration: number, update: Tween['update'], delay = 0): void {
    const still = REDUCED_MOTION.matches;
    const startsAt = performance.now() + (still ? 0 : delay);
    this.tweens.set(owner, { startsAt, duration: still ? 0 : duration, update });
    this.redraw();
  }

  stopAnimating(owner: unknown): void {
    this.tweens.delete(owner);
  }

  resize(width: number, height: number): void {
    this.renderer.resize(width, height);
    this.redraw();
  }

  redraw(): void {
    if (!this.destroyed) this.frame ??= requestAnimationFrame(() => this.draw());
  }

  destroy(): void {
    this.destroyed = true;
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.root.destroy({ children: true });
    for (const texture of this.textures.values()) texture.destroy(true);
    this.renderer.destroy({ removeView: true });
  }

  /** Tweens go by the clock, not by frames, so a hidden tab comes back to no backlog. */
  private draw(): void {
    const now = performance.now();
    for (const [owner, { startsAt, duration, update }] of this.tweens) {
      const progress = now >= startsAt + duration ? 1 : Math.max(0, (now - startsAt) / duration);
      if (progress === 1) this.tweens.delete(owner);
      update(progress);
    }
    this.renderer.render(this.root);
    this.frame = undefined;
    if (this.tweens.size > 0) this.redraw();
  }
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

export function between(from: number, to: number, progress: number): number {
  return from + (to - from) * progress;
}
