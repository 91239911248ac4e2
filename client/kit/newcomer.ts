import { preference } from './preferences.ts';

/** The games that this browser's player has played to an end, or has asked to see the whole of. */
const known = preference<string[]>('games known', []);

export function isNewTo(game: string): boolean {
  return !known.value.includes(game);
}

export function setNewTo(game: string, isNew: boolean): void {
  const others = known.peek().filter((one) => one !== game);
  if (isNew !== isNewTo(game)) known.value = isNew ? others : [...others, game];
}

/** Whether this browser has ever sat at a game that had begun. */
export const hasPlayed = preference('has played', false);
