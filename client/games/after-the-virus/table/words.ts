import { isolated } from '#client/kit/grammar.ts';
import type { Row } from './rows.ts';

export const rowWords: Record<Row, [title: string, empty: string]> = {
  attackers: ['Attackers', 'No zombies here.'],
  scouted: ['Scouted', 'Spend a card to scout.'],
  'in-play': ['In play', 'Nothing is in play.'],
  hand: ['Hand', 'No cards in hand.'],
};

const SORTED = 'It is shown sorted: nobody knows its order.';

export const pileWords = {
  deck: ['Deck', `Five are drawn each turn. ${SORTED}`],
  discard: ['Discards', 'They are shuffled in when the deck runs short.'],
  areaDeck: ['Area', `Scouting turns up the top card. ${SORTED}`],
  zombiePile: [
    'Zombies',
    'Each reshuffle takes as many cards as the new wave, the smallest first.',
  ],
  destroyed: ['Destroyed', 'They are out for the rest of the mission.'],
  ammo: ['Ammo', 'These lie under weapons until they are fired.'],
} as const;

export const tableauWords = {
  of: (name: string) => `${isolated(name)}’s cards`,
  back: 'Back to my cards',
  toDestroy: 'Discards',
  unprepared: 'unprepared',
  prepared: 'prepared',
  ammo: (count: number) => `${count} ammo`,
  alive: (count: number) => `${count} alive`,
};
