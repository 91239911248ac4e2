import { range } from '#shared/lists.ts';
import type { Brush } from './art.ts';
import { draw, line } from './brushes.ts';

/** Marks a place by its corners only, as a full outline would read as a wall. */
export function paintBrackets(
  brush: Brush,
  { reach, arm }: { reach: number; arm: number },
  strokes: readonly { stroke: string; width: number }[],
): void {
  brush.lineCap = 'round';
  for (const _ of range(4)) {
    brush.rotate(Math.PI / 2);
    const corner = line(-reach, arm - reach, -reach, -reach, arm - reach, -reach);
    for (const stroke of strokes) draw(brush, corner, stroke);
  }
}
