import type { Landmark } from '../game-client.ts';

type Mark = Landmark & { position: number };

/** Every key moment, and as many of the turns' numbers as stay this far from each other. */
export function spacedOut(marks: readonly Mark[], gap: number): Mark[] {
  let free = 0;
  return marks.filter(({ turn, position }) => {
    if (!turn) return true;
    if (position < free) return false;
    free = position + gap;
    return true;
  });
}
