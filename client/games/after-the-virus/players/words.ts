import { isolated } from '#client/kit/grammar.ts';
import type { Character } from '#shared/games/after-the-virus/content/characters.ts';
import type { Call, Slot } from '#shared/games/after-the-virus/vocabulary.ts';

export const CHARACTER_WORDS: Record<Character, [name: string, plays: string]> = {
  ranger: ['Ranger', 'Guns and ammo. Forgiving, and the best for a first game.'],
  trapper: ['Trapper', 'Lays traps in the quiet turns, and springs them in the bad ones.'],
  medic: ['Medic', 'Brings in the most Survivors, and mends what the zombies break.'],
  courier: ['Courier', 'Outruns trouble, and finds the good cards first.'],
};

export const CALL_WORDS: Record<Call, string> = {
  help: 'Help me!',
  fine: 'I can manage.',
  canHelp: 'I can help.',
  wait: 'Wait for me.',
  goalMet: 'I have the goal.',
  thanks: 'Thanks!',
};

const WOUNDS: Record<Slot, string> = {
  leg: 'Wounded leg: no Run!',
  arm: 'Wounded arm: one weapon only.',
  brain: 'Dead.',
};

export const playerWords = {
  choose: (character: Character) => `Play the ${CHARACTER_WORDS[character][0]}`,
  takenBy: (name: string) => `Taken by ${isolated(name)}`,
  startsInPlay: 'in play',
  copies: (name: string, count: number) => (count > 1 ? `${name} ×${count}` : name),
  wounds: (slots: readonly Slot[]) =>
    [
      ...slots.map((slot) => WOUNDS[slot]),
      slots.length === 0 ? 'No wounds.' : '',
      'The third wound kills.',
    ]
      .join(' ')
      .trim(),
  conceded: 'Would give up',
  choosing: 'Choosing',
  done: 'Done',
  playing: (hand: number) => `${hand} in hand`,
  attacked: (zombies: number) => `${zombies} attacking`,
  inDanger: (zombies: number) => `${zombies} attacking: deadly`,
  team: 'The group',
};
