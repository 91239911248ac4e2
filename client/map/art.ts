export type Brush = CanvasRenderingContext2D;

/** A picture that can be painted at any resolution. Two with the same id must look the same. */
export interface Art {
  id: string;
  width: number;
  height: number;
  /** Paints with the origin at the picture's centre. */
  paint(brush: Brush): void;
}

const RESOLUTION = 2;

export function square(id: string, size: number, paint: (brush: Brush) => void): Art {
  return { id, width: size, height: size, paint };
}

export function bake({ width, height, paint }: Art): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * RESOLUTION);
  canvas.height = Math.ceil(height * RESOLUTION);
  // Painting on the processor spares a read-back from the graphics card for every picture.
  const brush = canvas.getContext('2d', { willReadFrequently: true });
  if (brush) {
    brush.setTransform(RESOLUTION, 0, 0, RESOLUTION, canvas.width / 2, canvas.height / 2);
    brush.lineJoin = 'round';
    paint(brush);
  }
  return canvas;
}

const addresses = new Map<string, string>();

/** The same picture for use in the page, so that panels and map cannot drift apart. */
export function imageOf(art: Art): string {
  const address = addresses.get(art.id) ?? bake(art).toDataURL();
  addresses.set(art.id, address);
  return address;
}
