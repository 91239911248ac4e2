import { type Mark, nameList, plural } from '#client/kit/grammar.ts';
import type { Phase } from '#shared/games/zombie-plague/board.ts';
import { ZOMBIES_PER_HUMAN } from '#shared/games/zombie-plague/numbers.ts';
import { points } from '../nouns.ts';

const turns: Record<Phase, string> = {
  ordering: 'Setting up',
  arriving: 'Setting up',
  spawning: 'Zombies',
  humans: 'Humans',
  zombies: 'Zombies',
  ended: 'Game over',
};

export const screenWords = {
  title: 'Zombie Plague',
  dock: 'What to do now',
  watching: 'You are only watching.',
  round: (round: number) => (round > 0 ? `Round ${round}` : 'Setup'),
  turns,
  yourMove: 'Your move',
  othersMove: 'Waiting',
  points,
  cardsLeft: <Marked>(count: number, number: Mark<Marked>, rest: Mark<Marked>) => [
    number(String(count)),
    rest(` ${plural(count, { one: 'card', other: 'cards' })}`),
  ],
  deckHint: 'Cards left in the search deck. It is never rebuilt.',
  horde: <Marked>(counted: number, cap: number, number: Mark<Marked>, rest: Mark<Marked>) => [
    number(`${counted}/${cap}`),
    rest(' zombies'),
  ],
  hordeHint: `Zombies on the map, and their cap of ${ZOMBIES_PER_HUMAN} for each human. Turned humans do not count.`,
  omen: (name: string, text: string) => `Coming: ${name}. ${text}`,
  order: 'Acting order',
  theHorde: 'The Horde',
  automatic: 'Automatic',
  report: 'Latest cards and dice',
};

export const concedeWords = {
  button: 'Concede',
  price: 'Your side loses once all its players have conceded.',
  epiloguePrice: 'Your humans die at once.',
  withdraw: 'Play on after all',
  who: (players: string[]) => `Conceded so far: ${nameList(players)}`,
};
