import { signal } from '@preact/signals';
import type { Piece } from './layer.ts';

const LINGER_MS = 1100;

/** A piece that flares and fades, and needs no key as nothing will speak of it again. */
export type Spark = Omit<Piece, 'key'>;

/** The pieces of a layer on which each stays for a moment only. */
export class Flashes {
  readonly pieces = signal<readonly Piece[]>([]);
  private made = 0;

  add(sparks: readonly Spark[]): void {
    if (sparks.length === 0) return;
    const fresh = sparks.map((spark) => ({ ...spark, key: String(this.made++) }));
    this.pieces.value = [...this.pieces.peek(), ...fresh];
    setTimeout(
      () => {
        this.pieces.value = this.pieces.peek().filter((piece) => !fresh.includes(piece));
      },
      LINGER_MS + Math.max(...fresh.map(({ delay = 0 }) => delay)),
    );
  }
}
