import type { Level, VirusOptions } from '#shared/virus/options.ts';
import { noteList } from '../grammar.ts';

/** By level, then by the number of add-ons. */
const DIFFICULTIES: Record<Level, [string, string]> = {
  1: ['Beginner', 'Easy'],
  2: ['Medium', 'Difficult'],
  3: ['Hard', 'Crazy'],
};

/** V-1 */
export function difficultyOf({ level, spy }: VirusOptions): string {
  return DIFFICULTIES[level][spy ? 1 : 0];
}

/** What the front page says of the game. It loads without the rest, so it imports none of it. */
export const cover = {
  heroes: { hazmat: 'Hazmat', ninja: 'Ninja', cyborg: 'Cyborg', astronaut: 'Astronaut' },
  summary: (options: VirusOptions) =>
    noteList([
      difficultyOf(options),
      options.training ? 'training' : options.spy ? 'spy mode' : 'co-op',
      options.clockFactor > 1 && `${options.clockFactor}× clock (house rule)`,
      options.strictSilence && 'strict silence',
    ]),
};
