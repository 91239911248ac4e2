import 'pixi.js/unsafe-eval';
import { effect } from '@preact/signals';
import { autoDetectRenderer, Container, type Renderer, Texture, Ticker } from 'pixi.js';
import { type Art, bake } from './art.ts';
import { font } from './brushes.ts';

interface Tween {
  startsAt: number;
  duration: number;
  /** Called with 0 to 1, and last with exactly 1. */
  update(progress: number): void;
}

const resolution = (): number => Math.min(devicePixelRatio, 2);

/** A Pixi canvas that draws a frame only when something on it has changed. */
export class MapCanvas {
  readonly root = new Container();
  private readonly textures = new Map<string, Texture>();
  private readonly tweens = new Map<unknown, Tween>();
  private readonly chores = new Set<() => void>();
  private frame: number | undefined;
  private destroyed = false;

  private constructor(readonly renderer: Renderer) {
    renderer.canvas.addEventListener('webglcontextrestored', () => {
      // Pixi forgets only the first 16 texture slots, and would leave pictures in the others black.
      renderer.resetState();
      this.redraw();
    });
    this.followDensity();
  }

  static async create(): Promise<MapCanvas> {
    // Lettering is baked into textures, so its font must be there before the first one is made.
    await document.fonts.load(font(16)).catch(() => undefined);
    const renderer = await autoDetectRenderer({
      preference: ['webgl', 'canvas'],
      backgroundAlpha: 0,
      autoDensity: true,
      resolution: resolution(),
    });
    // Pixi's own tickers would ask for frames for ever, only to look for hovers and garbage.
    Ticker.system.autoStart = false;
    Ticker.system.stop();
    return new MapCanvas(renderer);
  }

  textureOf(art: Art): Texture {
    const texture =
      this.textures.get(art.id) ??
      Texture.from({ resource: bake(art), autoGenerateMipmaps: true }, true);
    this.textures.set(art.id, texture);
    return texture;
  }

  /** Replaces any tween of the same owner. */
  animate(owner: unknown, duration: number, update: Tween['update'], delay = 0): void {
    this.tweens.set(owner, { startsAt: performance.now() + delay, duration, update });
    this.redraw();
  }

  /**
   * Like an effect, but it runs just before a frame. So a patch and the facts that follow it are
   * drawn as one change, and a hidden tab does no work. Returns the way to stop.
   */
  watch(work: () => void): () => void {
    let stop: (() => void) | undefined;
    const schedule = (): void => {
      this.chores.add(run);
      this.redraw();
    };
    const run = (): void => {
      let fresh = true;
      stop?.();
      stop = effect(() => (fresh ? work() : schedule()));
      fresh = false;
    };
    schedule();
    return () => {
      this.chores.delete(run);
      stop?.();
    };
  }

  stopAnimating(owner: unknown): void {
    this.tweens.delete(owner);
  }

  resize(width: number, height: number): void {
    this.renderer.resize(width, height);
    this.redraw();
  }

  redraw(): void {
    if (!this.destroyed) this.frame ??= requestAnimationFrame(() => this.drawOnce());
  }

  destroy(): void {
    this.destroyed = true;
    this.root.destroy({ children: true });
    for (const texture of this.textures.values()) texture.destroy(true);
    this.renderer.destroy({ removeView: true });
  }

  /** It changes with the browser's zoom, and when the window goes to another screen. */
  private followDensity(): void {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => {
        if (this.destroyed) return;
        this.redraw();
        this.followDensity();
      },
      { once: true },
    );
  }

  /** Tweens go by the clock, not by frames, so a hidden tab comes back to no backlog. */
  private draw(): void {
    for (const chore of this.chores) {
      this.chores.delete(chore);
      chore();
    }
    const now = performance.now();
    for (const [owner, { startsAt, duration, update }] of this.tweens) {
      const progress = now >= startsAt + duration ? 1 : Math.max(0, (now - startsAt) / duration);
      if (progress === 1) this.tweens.delete(owner);
      update(progress);
    }
    const { renderer } = this;
    if (renderer.resolution !== resolution())
      renderer.resize(renderer.screen.width, renderer.screen.height, resolution());
    renderer.render(this.root);
  }

  /** A fault in one frame must not stop all that follow. */
  private drawOnce(): void {
    // A frame that was asked for before `destroy` would move sprites that are gone.
    if (this.destroyed) return;
    try {
      this.draw();
    } finally {
      this.frame = undefined;
      if (this.tweens.size + this.chores.size > 0) this.redraw();
    }
  }
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

export function between(from: number, to: number, progress: number): number {
  return from + (to - from) * progress;
}
