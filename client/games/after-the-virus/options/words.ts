import { capitalised, listed } from '#client/kit/grammar.ts';
import type { Character } from '#shared/games/after-the-virus/content/characters.ts';
import { MISSION_IDS } from '#shared/games/after-the-virus/content/missions.ts';
import type { Difficulty } from '#shared/games/after-the-virus/options.ts';
import { CHARACTER_WORDS } from '../players/words.ts';

export const optionWords = {
  map: (won: number) => `Missions: you have won ${won} of ${MISSION_IDS.length}`,
  chapter: (number: number, title: string) => `${number}. ${title}`,
  wins: (wins: readonly { character: Character; difficulty: Difficulty }[]) =>
    wins.length === 0
      ? 'You have not won it yet.'
      : `Won ${listed(wins.map(({ character, difficulty }) => `as the ${CHARACTER_WORDS[character][0]} (${difficulty})`))}.`,
  best: (difficulty: Difficulty) => capitalised(difficulty),
  difficulty: 'Difficulty',
  difficulties: {
    easier: ['Easier', 'Everyone starts one wave lower.'],
    normal: ['Normal', 'The mission as it is written.'],
    harder: ['Harder', 'Every deck starts with one more zombie card.'],
  } satisfies Record<Difficulty, [string, string]>,
  undo: [
    'Taking back',
    'Undo your own actions, as far as the last that showed a card or touched a team-mate.',
  ],
};
