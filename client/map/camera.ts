import { signal } from '@preact/signals';
import { Ticker } from 'pixi.js';
import { Viewport } from 'pixi-viewport';
import { reducedMotion } from '#client/kit/preferences.ts';
import { between, easeOut, type MapCanvas } from './map-canvas.ts';
import { DRAG_THRESHOLD } from './presses.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const GLIDE_MS = 250;
const SWEEP_MS = 900;
const ZOOM = { minScale: 0.13, maxScale: 2 };
/** When framing by itself the camera never makes things too small to tap, or absurdly large. */
const FRAMING = { least: 0.66, most: 1.15, closeUp: 0.86, cramped: 0.5 };
const SHAKE_MS = 350;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Pan and zoom, by hand and by itself. */
export class Camera {
  readonly world: Viewport;
  /** Where the world's origin is on the canvas, for parts of the page that follow the map. */
  readonly view = signal({ x: 0, y: 0, scale: 1, clear: new DOMRect() });
  /** The player has chosen their own view, and it is left alone until they ask otherwise. */
  movedByHand = false;
  /** The part of the canvas that no panel covers. The camera aims at its middle. */
  private clear = new DOMRect();
  private chosenScale = 1;

  constructor(private readonly canvas: MapCanvas) {
    // None of the plugins in use needs a running ticker, and a still map must draw no frames.
    this.world = new Viewport({
      events: canvas.renderer.events,
      ticker: new Ticker(),
      threshold: DRAG_THRESHOLD,
      passiveWheel: false,
    });
    this.world.drag().pinch().wheel().clampZoom(ZOOM);
    canvas.root.addChild(this.world);
    for (const event of ['moved', 'zoomed'] as const) {
      this.world.on(event, () => {
        this.movedByHand = true;
        this.chosenScale = this.world.scaled;
        canvas.stopAnimating(this);
        this.changed();
      });
    }
  }

  /** The point of the world under a pointer. */
  pointUnder({ x, y }: Point): Point {
    const canvas = this.canvas.renderer.canvas.getBoundingClientRect();
    return this.world.toWorld(x - canvas.x, y - canvas.y);
  }

  shake(pixels: number): void {
    const { root } = this.canvas;
    if (reducedMotion.peek()) return;
    this.canvas.animate(root, SHAKE_MS, (progress) => {
      const reach = pixels * (1 - progress);
      root.position.set(Math.sin(progress * 40) * reach, Math.cos(progress * 31) * reach * 0.6);
    });
  }

  /** Goes to look at a point, and stays there as if moved by hand. */
  lookAt(point: Point): void {
    this.movedByHand = true;
    this.moveTo(point, this.world.scaled, true);
  }

  /** Both are rectangles of the page. What is on the canvas stays where it is. */
  resize(canvas: DOMRect, clear: DOMRect): void {
    this.clear = new DOMRect(clear.x - canvas.x, clear.y - canvas.y, clear.width, clear.height);
    this.canvas.resize(canvas.width, canvas.height);
    this.world.resize(canvas.width, canvas.height);
    this.changed();
  }

  /** Shows all of the bounds. With a focus, it shows only what is around that if they are too large. */
  frame(bounds: Bounds, focus: Point | undefined, glide: boolean): void {
    const { width, height } = this.clear;
    const fit = Math.min(
      width / (bounds.right - bounds.left),
      height / (bounds.bottom - bounds.top),
    );
    const scale =
      focus && fit < FRAMING.least ? FRAMING.closeUp : clamp(fit, ZOOM.minScale, FRAMING.most);
    const centre = (wanted: number, low: number, high: number, span: number): number => {
      const half = span / scale / 2;
      return high - low <= 2 * half ? (low + high) / 2 : clamp(wanted, low + half, high - half);
    };
    const x = centre(focus?.x ?? 0, bounds.left, bounds.right, width);
    const y = centre(focus?.y ?? 0, bounds.top, bounds.bottom, height);
    this.movedByHand = false;
    this.chosenScale = scale;
    this.moveTo({ x, y }, scale, glide);
  }

  /** For a camera that nobody steers: these bounds as large as they go, reached in a slow sweep. */
  fill(bounds: Bounds, glide: boolean): void {
    const { left, top, right, bottom } = bounds;
    const fit = Math.min(this.clear.width / (right - left), this.clear.height / (bottom - top));
    this.movedByHand = false;
    this.chosenScale = clamp(fit, ZOOM.minScale, ZOOM.maxScale);
    this.moveTo(
      { x: (left + right) / 2, y: (top + bottom) / 2 },
      this.chosenScale,
      glide,
      SWEEP_MS,
    );
  }

  /**
   * Moves no more than it must to have this much of the world in sight around a point. While a
   * panel leaves too little room for that it draws back, and afterwards it comes close again.
   */
  keepInView(point: Point, margin: number): void {
    const centre = this.centre();
    const room = Math.min(this.clear.width, this.clear.height) / (2 * margin);
    const scale = Math.min(this.chosenScale, Math.max(room, FRAMING.cramped));
    const nearest = (at: number, wanted: number, span: number): number => {
      const slack = Math.max(0, span / scale / 2 - margin);
      return clamp(at, wanted - slack, wanted + slack);
    };
    const x = nearest(centre.x, point.x, this.clear.width);
    const y = nearest(centre.y, point.y, this.clear.height);
    if (x !== centre.x || y !== centre.y || scale !== this.world.scaled)
      this.moveTo({ x, y }, scale, true);
  }

  zoomBy(factor: number): void {
    this.movedByHand = true;
    this.chosenScale = clamp(this.world.scaled * factor, ZOOM.minScale, ZOOM.maxScale);
    this.moveTo(this.centre(), this.chosenScale, true);
  }

  private aim(): Point {
    return { x: this.clear.x + this.clear.width / 2, y: this.clear.y + this.clear.height / 2 };
  }

  private centre(): Point {
    const { x, y, scaled } = this.world;
    return { x: (this.aim().x - x) / scaled, y: (this.aim().y - y) / scaled };
  }

  private moveTo(centre: Point, scale: number, glide: boolean, duration = GLIDE_MS): void {
    const from = { ...this.centre(), scale: this.world.scaled };
    const update = (progress: number): void => {
      const eased = easeOut(progress);
      const scaled = between(from.scale, scale, eased);
      this.world.scale.set(scaled);
      this.world.x = this.aim().x - between(from.x, centre.x, eased) * scaled;
      this.world.y = this.aim().y - between(from.y, centre.y, eased) * scaled;
      this.changed();
    };
    this.canvas.stopAnimating(this);
    if (glide && !reducedMotion.peek()) this.canvas.animate(this, duration, update);
    else update(1);
  }

  private changed(): void {
    const { world } = this;
    // The viewport refreshes its hit area only when its ticker runs.
    world.forceHitArea = world.getVisibleBounds();
    this.view.value = { x: world.x, y: world.y, scale: world.scaled, clear: this.clear };
    this.canvas.redraw();
  }
}
