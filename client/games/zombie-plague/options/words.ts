import type { DeckName } from '#shared/games/zombie-plague/content/decks.ts';
import type { ZombiePlagueOptions } from '#shared/games/zombie-plague/options.ts';

type Choice = [name: string, detail: string];

const runners: Record<ZombiePlagueOptions['zombies'], Choice> = {
  player: [
    'A player',
    'The last seat plays the horde against the rest. Alone, you get automatic zombies.',
  ],
  automatic: ['The game', 'Everyone plays humans, and the zombies take the shortest way to them.'],
  byHand: [
    'By hand',
    'Everyone plays humans, and the first seat also moves the zombies, as cruelly as it can.',
  ],
};

const decks: Record<DeckName, Choice> = {
  easy: ['Easy', 'The strongest weapons, and few bad events.'],
  standard: ['Standard', 'A fair fight.'],
  hard: ['Hard', 'Household tools, and many bad events.'],
  realistic: ['Realistic', 'Only what a real house would hold.'],
};

const switches = {
  shortGame: ['Short game', 'Sealing any one room wins, in place of the whole house.'],
  epilogue: [
    '28 Days Later',
    'After a win by barricades the survivors fall out, and the last one alive wins. It takes two players with humans.',
  ],
  rising: [
    'The dead rise',
    'In 28 Days Later, a killed human comes back as a zombie on a roll of 1.',
  ],
} satisfies Record<string, Choice>;

export const optionWords = {
  runner: 'Who moves the zombies',
  runners,
  deck: 'Search deck',
  decks,
  contents: (weapons: number, items: number, good: number, bad: number) =>
    `What is in it: ${weapons} weapons, ${items} items, ${good} good and ${bad} bad events`,
  copies: (name: string, copies: number) => (copies > 1 ? `${name} ×${copies}` : name),
  variants: 'Variants',
  switches,
};
