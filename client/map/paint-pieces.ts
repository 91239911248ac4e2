import type { Art, Brush } from './art.ts';
import { bake } from './art.ts';
import { isolated } from './brushes.ts';
import type { Piece } from './layer.ts';

const baked = new WeakMap<Art, HTMLCanvasElement>();

/** Paints pieces where they settle, with no renderer: for a small board, or a picture to keep. */
export function paintPieces(brush: Brush, pieces: readonly Omit<Piece, 'key'>[]): void {
  for (const { art, x, y, scale = 1, rotation = 0, alpha = 1 } of pieces) {
    const image = baked.get(art) ?? bake(art);
    baked.set(art, image);
    isolated(brush, () => {
      brush.translate(x, y);
      brush.rotate(rotation);
      brush.scale(scale, scale);
      brush.globalAlpha *= Math.min(alpha, 1);
      brush.drawImage(image, -art.width / 2, -art.height / 2, art.width, art.height);
    });
  }
}
