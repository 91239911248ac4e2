import { capitalised, isolated, listed, sentences } from '#client/kit/grammar.ts';
import type { Named } from '#shared/games/virus/facts.ts';
import type { Urge } from '#shared/games/virus/vocabulary.ts';
import { groupName } from '../creatures/words.ts';
import { counted } from '../nouns.ts';

const URGES: Record<Urge, string> = {
  sight: 'saw a hero',
  smell: 'smelt a hero',
  hearing: 'heard the cubes left on the map',
  will: 'were driven on',
};

export const recapWords = {
  title: 'What the creatures did',
  goOn: 'To the shop',
  march: (creatures: readonly Named[], sense: Urge, rooms: number, reached: readonly string[]) =>
    sentences([
      `${capitalised(groupName(creatures))} ${URGES[sense]}, and moved ${counted(rooms, 'room')}.`,
      reached.length > 0 &&
        `${listed(reached.map(isolated))} will start the next clock in a fight.`,
    ]),
  bred: (creatures: readonly Named[]) =>
    `New in the lab: ${groupName(creatures)}. Each coloured room or trap with a hero’s cubes breeds one.`,
  brought: (creatures: readonly Named[]) => `New in the lab: ${groupName(creatures)}.`,
  quickPlay: 'Quick play',
  quickPlayHint:
    'Routine choices are made for you: where creatures and traps go, ties, and new room cards. Turn it off to make every one yourself.',
};
