import { isolated } from '#client/kit/grammar.ts';
import { abilityOf } from '#shared/games/after-the-virus/cards/abilities.ts';
import { dataOf } from '#shared/games/after-the-virus/cards/set.ts';
import type { Command, Use } from '#shared/games/after-the-virus/commands.ts';
import { cardWords } from '../cards/words.ts';

type Lesson = [topic: string, text: string];

function lessonOfUse(use: Use, forMate: string | undefined): Lesson {
  const [name, effect] = [cardWords.name(use.card), abilityOf(use)?.effect];
  if (forMate)
    return [
      'Help a team-mate',
      `Weapons, Run! and healing work for anyone. Use ${name} for ${isolated(forMate)}.`,
    ];
  switch (effect?.does) {
    case 'save':
      return [
        'Save them',
        'Safe House saves your prepared Survivors. They go back into your deck, and can be saved again.',
      ];
    case 'hit':
    case 'hitCard':
      return [
        'Zombies first',
        effect.fate === 'discard'
          ? `Each zombie left alive wounds you. ${name} sends them to your discards, so they will be back.`
          : `Each zombie left alive wounds you. ${name} takes them out of your deck.`,
      ];
    case 'load':
      return [
        'Reload',
        `Any card can be ammo. Tuck some under ${name} now, for the turns to come.`,
      ];
    default:
      return ['Use a card', `${name} can do something for you now.`];
  }
}

export function lessonOf(move: Command, forMate: string | undefined): Lesson {
  const name = 'card' in move ? cardWords.name(move.card) : '';
  const isSurvivor = (card: string): boolean => dataOf(card).kind === 'survivor';
  switch (move.type) {
    case 'play':
      return [
        'Play a card',
        isSurvivor(move.card)
          ? 'A Survivor is saved in three steps: play, prepare, Safe House. Playing is free.'
          : `Playing ${name} is free. It lies sideways, and does nothing until you prepare it.`,
      ];
    case 'prepare':
      return [
        'Prepare it',
        `Every card in your hand is also money. Prepare ${name}: it turns upright, and stays ready.`,
      ];
    case 'scout':
      return ['Scout', `You can spare ${name}. Spend it to turn up a new card from the area.`];
    case 'retrieve':
      return [
        'Retrieve',
        `Pay the gold number on ${name}, in cards from your hand, and it is yours.`,
      ];
    case 'use':
      return lessonOfUse(move, forMate);
    case 'takeAttack':
      return [
        'Take an attack',
        move.slot
          ? 'This zombie is best taken as a wound, and it dies too. The third wound kills you.'
          : 'Take this attack: the wound can be prevented, and the zombie dies.',
      ];
    case 'done':
      return [
        'End the turn',
        'Press Done. If the goal is not met, you draw five more, and each reshuffle adds zombies.',
      ];
    default:
      return ['A choice', 'The green button is a sound answer.'];
  }
}

export const adviceWords = {
  hint: 'Hint',
  helpComing: 'A team-mate can stop these zombies. Wait, or call for help.',
  nothingLeft: 'There is nothing more worth doing in this turn.',
  waiting: [
    'Nobody takes turns',
    'Wait for your team-mates. Any of you can still fight for another.',
  ] as Lesson,
  heading: (topic: string, step: string | undefined) => (step ? `${topic}: ${step}` : topic),
  tapRinged: 'tap the marked card',
  press: 'press the first button',
  hideCoach: 'Hide the coach',
};
