import type { Fact, FactOf } from '#shared/virus/facts.ts';
import { capitalised, isolated, sentences } from '../grammar.ts';
import { bossName } from './bosses.ts';
import { groupName } from './creatures.ts';
import { events } from './events.ts';
import { clueLines } from './log-clues.ts';
import { heroLines } from './log-heroes.ts';
import { variantLines } from './log-variants.ts';
import { counted, noun } from './nouns.ts';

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
    `${events.name(event.name)}: ${events.text(event.effects, clocked)}`,
  eventRejected: ({ seat, name: event }, name) =>
    `${name(seat)} put ${events.name(event)} back, in secret.`,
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

export const log = {
  line,
  news: (facts: readonly Fact[], nameOf: (seat: number) => string) =>
    sentences(facts.map((fact) => line(fact, nameOf))),
  title: 'Log',
};
