import club from 'game-icons:clubs';
import diamond from 'game-icons:diamonds';
import heart from 'game-icons:hearts';
import spade from 'game-icons:spades';
import type { Avatar } from '#client/shell/game-client.ts';
import { teamOf } from '#shared/table/sides.ts';
import { manifestWords } from '../manifest-words.ts';

/** Each has a suit as well as a colour, so that it can be told in greyscale. Warm and cool alternate, as teams do. */
export const AVATARS: readonly Avatar[] = [
  { name: manifestWords.figures.amber, colour: '#ffc247', icon: diamond },
  { name: manifestWords.figures.blue, colour: '#55b8ff', icon: spade },
  { name: manifestWords.figures.rose, colour: '#ff8fb8', icon: heart },
  { name: manifestWords.figures.mint, colour: '#6ff0dc', icon: club },
];

export const IN_TEAMS = AVATARS.map((avatar, at) => ({
  ...avatar,
  team: manifestWords.teams[teamOf(at, manifestWords.teams.length)],
}));
