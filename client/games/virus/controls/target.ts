import type { Cell, Side } from '#shared/games/virus/map/grid.ts';
import type { Likeness } from '../art/figures.ts';

/** A place on the map that does something when it is tapped. */
export interface Target {
  cell: Cell;
  /** The target is this edge of the cell, and not the cell itself. */
  side?: Side;
  /** What a tap does, in words, for the keyboard and screen readers. */
  label: string;
  /** A tap walks the hero into it. */
  steps?: boolean;
  costly?: boolean;
  selected?: boolean;
  /** A few words shown on the map: a price, or what the next tap does. */
  tag?: string;
  /** A figure shown faintly, as it would be placed. */
  ghost?: Likeness;
  /** It is part of the board already, like a door, and needs no marking. */
  unmarked?: boolean;
  tap(): void;
}
