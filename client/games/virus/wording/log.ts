import type { AdvantageUse, EdgeWork, Fact, FactOf } from '#shared/virus/facts.ts';
import { GOODS } from '#shared/virus/vocabulary.ts';
import { clueText, eventText } from './cards.ts';
import { CAUSES, capitalised, FEATURES, groupName, items, listed, plural } from './names.ts';

const EDGE_WORK: Record<EdgeWork, string> = {
  barrierPlaced: 'put up a barrier',
  barsChanged: 'changed a barrier’s bars',
  barrierRemoved: 'removed a barrier',
  breached: 'breached a wall',
  doorPlaced: 'fitted a door',
  doorOpened: 'opened a door',
  doorClosed: 'closed a door',
};

const ADVANTAGE_USES: Record<AdvantageUse, string> = {
  mend: 'to mend a throw',
  resources: 'for resources',
  redraw: 'to redraw a card',
  recover: 'to turn cards face up',
};

const FATES = { inside: '', left: 'got out', dead: 'died', lost: 'ran out of time and was lost' };
const WINNERS = {
  heroes: 'The antidote is out. The heroes win!',
  spy: 'The spy wins.',
  nobody: 'All is lost.',
};
const SENSES = { sight: 'by sight', smell: 'by smell', hearing: 'toward noise' };
const OBSTACLES = { door: 'a door', barrier: 'a barrier', crowd: 'a full room' };

type Wordings = {
  [Type in Fact['type']]: (
    fact: FactOf<Type>,
    name: (seat: number) => string,
  ) => string | undefined;
};

/** Steps and throws are left out: they are plain on the screen, and would bury the rest. */
const WORDINGS: Wordings = {
  turnBegan: ({ turn, lead }, name) => `Turn ${turn}. ${name(lead)} leads.`,
  leadPassed: ({ seat }, name) => `${name(seat)} now leads.`,
  eventKept: ({ event }) => `${event.name}: ${eventText(event.effects)}`,
  eventRejected: ({ name }) => `You put ${name} back.`,
  trapLaid: ({ seat, trap }, name) => `${name(seat)} laid a trap: ${FEATURES[trap].name}.`,
  lateStart: ({ seat, seconds }, name) => `${name(seat)} will start ${seconds} s late.`,
  clockStarted: () => undefined,
  clockEnded: () => 'The clock stopped.',
  moved: () => undefined,
  fled: ({ seat }, name) => `${name(seat)} fled.`,
  searched: ({ seat }, name) => `${name(seat)} searched a room.`,
  edgeWorked: ({ seat, work }, name) => `${name(seat)} ${EDGE_WORK[work]}.`,
  explosivesPlanted: ({ seat, count }, name) =>
    `${name(seat)} planted ${items(count, 'explosive')}.`,
  blast: ({ damage }) => `Explosives went off for ${damage} damage.`,
  activated: ({ seat, what }, name) => `${name(seat)} activated the ${FEATURES[what].name} room.`,
  wayOpened: () => 'The way out is open!',
  adrenalineUsed: ({ seat, cubes }, name) =>
    `${name(seat)} took adrenaline: ${items(cubes, 'cube')}.`,
  gave: ({ seat, to, gift, count }, name) =>
    `${name(seat)} gave ${name(to)} ${gift === 'antidote' ? 'the antidote' : items(count, gift)}.`,
  advantage: ({ seat, major, use }, name) =>
    `${name(seat)} took ${major ? 'a Major' : 'an'} Advantage ${ADVANTAGE_USES[use]}.`,
  threw: ({ seat, again }, name) => (again ? `${name(seat)} re-rolled with a clover.` : undefined),
  spent: ({ seat, successes, dodged }, name) =>
    `${name(seat)} threw ${plural(successes, 'success', 'successes')}` +
    (dodged.length > 0 ? ` and dodged ${groupName(dodged)}.` : '.'),
  declared: ({ seat, target, damage, dodges }, name) =>
    `${name(seat)} declared ${damage} damage and ${plural(dodges, 'dodge')} against ${name(target)}.`,
  relieved: ({ seat, by, creature }, name) =>
    `${name(by)} took over ${groupName([creature])} from ${name(seat)}.`,
  shielded: ({ seat, count, cause }, name) =>
    `${name(seat)} spent ${items(count, 'shield')} against ${CAUSES[cause]}.`,
  wounded: ({ seat, count, deep, cause }, name) =>
    `${name(seat)} took ${plural(count, 'wound')} from ${CAUSES[cause]}` +
    (deep > 0 ? `, ${deep} deep.` : '.'),
  woundRedrawn: ({ seat, deep }, name) =>
    `${name(seat)} redrew a wound: ${deep ? 'deep again' : 'no longer deep'}.`,
  heroOut: ({ seat, status }, name) => `${name(seat)} ${FATES[status]}.`,
  infectionChecked: ({ seat, infected }, name) =>
    `${name(seat)} was ${infected ? 'infected, and rises as a Boss' : 'not infected'}.`,
  creaturePlaced: ({ creature }) => `${capitalised(groupName([creature]))} appeared.`,
  creatureKilled: ({ seat, creature }, name) =>
    seat === undefined
      ? `${capitalised(groupName([creature]))} died.`
      : `${name(seat)} killed ${groupName([creature])}.`,
  bossRevealed: ({ card }) => `The Boss is ${card.name}.`,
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
  tokenBroken: ({ kind }) => `Creatures broke through a ${kind}.`,
  drained: ({ seat, by, cubes, bullets }, name) =>
    by === 'executioner'
      ? `${name(seat)} lost ${items(cubes, 'cube')} to the Executioner.`
      : `${name(seat)} lost ${items(bullets, 'bullet')} to a Boss’s power.`,
  labCompleted: ({ seat, clues }, name) =>
    `${name(seat)} completed a Lab: ${plural(clues, 'clue')}.`,
  clueShown: ({ clue, from }, name) => {
    if (!from) return `Clue: ${clueText(clue)}.`;
    const card = `${name(from.seat)}’s clue is “${clueText(clue)}”`;
    if (from.claim === undefined) return `${card}.`;
    return from.claim === clue
      ? `${card}, as claimed.`
      : `${card}, not “${clueText(from.claim)}”: a lie!`;
  },
  clueHidden: ({ seat }, name) => `${name(seat)} kept a clue in secret.`,
  claimed: ({ seat, clue }, name) => `${name(seat)} claims “${clueText(clue)}”.`,
  claimWithdrawn: ({ seat, clue }, name) => `${name(seat)} no longer claims “${clueText(clue)}”.`,
  hiddenCluesLost: ({ seat, count }, name) =>
    `${plural(count, 'hidden clue')} went with ${name(seat)}.`,
  tokenPlaced: ({ seat }, name) =>
    seat === undefined
      ? 'The claims single out one room: the antidote may be there.'
      : `${name(seat)} placed the token by the claims they trust.`,
  tokenRemoved: ({ lapsed }) =>
    lapsed
      ? 'The token is gone with the claim that it rested on.'
      : 'The antidote is not there: the token was false.',
  clueRejected: ({ clue }) =>
    clue ? `You put back the clue “${clueText(clue)}”.` : 'You put back a clue.',
  cluesCancelled: ({ clues }) =>
    `${listed(clues.map((clue) => `“${clueText(clue)}”`))} cannot hold together, and are gone.`,
  antidoteAppeared: () => 'The clues single out one room: the antidote is there!',
  antidoteTaken: ({ seat }, name) => `${name(seat)} took the antidote.`,
  antidoteDropped: () => 'The antidote fell to the floor.',
  bought: ({ seat, basket }, name) => {
    const goods = GOODS.flatMap((good) => (basket[good] ? [items(basket[good], good)] : []));
    return `${name(seat)} bought ${listed(goods) || 'nothing'}.`;
  },
  recovered: ({ seat, cubes, cards }, name) =>
    `${name(seat)} recovered ${items(cubes, 'cube')} and drew ${plural(cards, 'card')}.`,
  stepPassed: ({ step }) => `Step ${step} of the training is passed.`,
  hurried: ({ seat, by }, name) => `${name(by)} moved on without ${name(seat)}.`,
  ended: ({ winner }) => WINNERS[winner],
};

export function factText<Type extends Fact['type']>(
  fact: FactOf<Type> & { type: Type },
  name: (seat: number) => string,
): string | undefined {
  const wording: Wordings[Type] = WORDINGS[fact.type];
  return wording(fact, name);
}
