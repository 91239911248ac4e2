import { capitalised, isolated, sentences } from '#client/kit/grammar.ts';
import type { Fact, FactOf } from '#shared/games/virus/facts.ts';
import { bossName } from '../creatures/boss-words.ts';
import { groupName } from '../creatures/words.ts';
import { counted, noun } from '../nouns.ts';
import { eventWords } from '../turn/event-words.ts';
import { clueLines } from './clue-words.ts';
import { heroLines } from './hero-words.ts';
import { variantLines } from './variant-words.ts';

const WINNERS = {
  heroes: 'The antidote is out. The heroes win!',
  spy: 'The spy wins.',
  boss: 'The heroes have failed. The Boss side wins.',
  nobody: 'All is lost.',
};
const SENSES = {
  sight: 'by sight',
  smell: 'by smell',
  hearing: 'toward noise',
  will: 'at a Boss player’s will',
};
const OBSTACLES = { door: 'a door', barrier: 'a barrier', crowd: 'a full room' };

export type Wordings = {
  [Type in Fact['type']]: (
    fact: FactOf<Type>,
    name: (seat: number) => string,
    clocked: boolean,
  ) => string | undefined;
};

const WORDINGS: Wordings = {
  ...heroLines,
  ...clueLines,
  ...variantLines,
  turnBegan: ({ turn, lead }, name) => `Turn ${turn}. ${name(lead)} leads.`,
  leadPassed: ({ seat }, name) => `${name(seat)} now leads.`,
  eventKept: ({ event }, _name, clocked) =>
    `${eventWords.name(event.name)}: ${eventWords.text(event.effects, clocked)}`,
  eventRejected: ({ seat, name: event }, name) =>
    `${name(seat)} put ${eventWords.name(event)} back, in secret.`,
  clockStarted: () => undefined,
  clockEnded: (_fact, _name, clocked) => (clocked ? 'The clock stopped.' : 'Everyone has passed.'),
  creaturePlaced: ({ creature }) => `${capitalised(groupName([creature]))} appeared.`,
  creatureKilled: ({ seat, creature }, name) =>
    seat === undefined
      ? `${capitalised(groupName([creature]))} died.`
      : `${name(seat)} killed ${groupName([creature])}.`,
  bossRevealed: ({ card }) => `The Boss is ${bossName(card.name)}.`,
  groupSlowed: ({ seat }, name) => `${name(seat)} slowed a group with a clover.`,
  groupMoved: ({ creatures, sense }) =>
    `${capitalised(groupName(creatures))} moved ${SENSES[sense]}.`,
  groupPushed: ({ creatures }) => `Desu pushed ${groupName(creatures)} back.`,
  groupStopped: ({ creatures, by }) =>
    `${capitalised(OBSTACLES[by])} stopped ${groupName(creatures)}.`,
  groupLayDown: ({ creatures }) =>
    `${capitalised(groupName(creatures))} sensed nothing and lay down.`,
  groupLeft: ({ creatures }) =>
    `${capitalised(groupName(creatures))} still sensed nothing, and left.`,
  tokenBroken: ({ kind }) => `Creatures broke through a ${noun(kind)}.`,
  drained: ({ seat, by, cubes, bullets }, name) =>
    by === 'executioner'
      ? `${name(seat)} lost ${counted(cubes, 'cube')} to the Executioner.`
      : `${name(seat)} lost ${counted(bullets, 'bullet')} to a Boss’s power.`,
  stepPassed: ({ step }) => `Step ${step} of the training is passed.`,
  hurried: ({ seat, by }, name) => `${name(by)} moved on without ${name(seat)}.`,
  ended: ({ winner }) => WINNERS[winner],
};

function line<Type extends Fact['type']>(
  fact: FactOf<Type> & { type: Type },
  nameOf: (seat: number) => string,
  clocked = true,
): string | undefined {
  const wording: Wordings[Type] = WORDINGS[fact.type];
  return wording(fact, (seat) => isolated(nameOf(seat)), clocked);
}

export const logWords = {
  line,
  news: (facts: readonly Fact[], nameOf: (seat: number) => string) =>
    sentences(facts.map((fact) => line(fact, nameOf))),
};
