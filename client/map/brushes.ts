import type { Brush } from './art.ts';

export interface Ink {
  fill?: string | CanvasGradient;
  stroke?: string;
  width?: number;
  dash?: number[];
}

/** Strokes first, so that an outline lies outside the fill and not over it. */
export function draw(brush: Brush, shape: Path2D, { fill, stroke, width = 2, dash }: Ink): void {
  if (stroke) {
    brush.strokeStyle = stroke;
    brush.lineWidth = width;
    brush.setLineDash(dash ?? []);
    brush.stroke(shape);
  }
  if (fill) {
    brush.fillStyle = fill;
    brush.fill(shape);
  }
}

export function isolated(brush: Brush, paint: () => void): void {
  brush.save();
  paint();
  brush.restore();
}

export function disc(radius: number, x = 0, y = 0, squash = 1): Path2D {
  const shape = new Path2D();
  shape.ellipse(x, y, radius, radius * squash, 0, 0, 2 * Math.PI);
  return shape;
}

/** A rectangle given by its centre. */
export function box(width: number, height: number, radius = 0, x = 0, y = 0): Path2D {
  const shape = new Path2D();
  shape.roundRect(x - width / 2, y - height / 2, width, height, radius);
  return shape;
}

/** Lines through points given as x, y, x, y and so on. */
export function line(...points: number[]): Path2D {
  return new Path2D(`M${points.join(' ')}`);
}

export function polygon(...points: number[]): Path2D {
  return new Path2D(`M${points.join(' ')}Z`);
}

/** A regular polygon, or with several radii a star. Its first corner is at the top. */
export function ring(corners: number, radii: readonly number[], x = 0, y = 0): Path2D {
  const points = Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    const radius = radii[corner % radii.length] ?? 0;
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });
  return polygon(...points.flat());
}

export function icon(outline: string, size: number, x = 0, y = 0): Path2D {
  const shape = new Path2D();
  const placing = new DOMMatrix().translate(x - size / 2, y - size / 2).scale(size / 512);
  shape.addPath(new Path2D(outline), placing);
  return shape;
}

export function font(size: number): string {
  return `800 ${size}px Oxanium, sans-serif`;
}

export function write(brush: Brush, text: string, size: number, fill: string, x = 0, y = 0): void {
  Object.assign(brush, { font: font(size), fillStyle: fill, textAlign: 'center' });
  brush.fillText(text, x, y + size * 0.35);
}

const ruler = document.createElement('canvas').getContext('2d');

export function widthOf(text: string, size: number): number {
  if (!ruler) return text.length * size;
  ruler.font = font(size);
  return ruler.measureText(text).width;
}
