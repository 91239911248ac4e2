import { listed } from '#client/kit/grammar.ts';
import type { AdvantageUse, EdgeWork } from '#shared/games/virus/facts.ts';
import { gridDistance } from '#shared/games/virus/map/grid.ts';
import { GOODS } from '#shared/games/virus/vocabulary.ts';
import { groupName } from '../creatures/words.ts';
import { CAUSES } from '../heroes/harm-words.ts';
import { counted, FEATURES } from '../nouns.ts';
import type { Wordings } from './words.ts';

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

/** Steps and throws are left out: they are plain on the screen, and would bury the rest. */
export const heroLines = {
  trapLaid: ({ seat, trap }, name) => `${name(seat)} laid a trap: ${FEATURES[trap].name}.`,
  lateStart: ({ seat, seconds }, name) => `${name(seat)} will start ${seconds} s late.`,
  moved: ({ seat, from, to }, name) =>
    gridDistance(from, to) > 1 ? `${name(seat)} teleported.` : undefined,
  fled: ({ seat }, name) => `${name(seat)} fled.`,
  searched: ({ seat }, name) => `${name(seat)} searched a room.`,
  edgeWorked: ({ seat, work }, name) => `${name(seat)} ${EDGE_WORK[work]}.`,
  explosivesPlanted: ({ seat, count }, name) =>
    `${name(seat)} planted ${counted(count, 'explosive')}.`,
  blast: ({ damage }) => `Explosives went off for ${damage} damage.`,
  activated: ({ seat, what }, name) => `${name(seat)} activated the ${FEATURES[what].name} room.`,
  wayOpened: () => 'The way out is open!',
  adrenalineUsed: ({ seat, cubes }, name) =>
    `${name(seat)} took adrenaline: ${counted(cubes, 'cube')}.`,
  gave: ({ seat, to, gift, count }, name) =>
    `${name(seat)} gave ${name(to)} ${gift === 'antidote' ? 'the antidote' : counted(count, gift)}.`,
  advantage: ({ seat, major, use }, name) =>
    `${name(seat)} took ${major ? 'a Major' : 'an'} Advantage ${ADVANTAGE_USES[use]}.`,
  threw: ({ seat, again }, name) => (again ? `${name(seat)} re-rolled with a clover.` : undefined),
  spent: ({ seat, successes, dodged }, name) =>
    `${name(seat)} threw ${counted(successes, 'success')}` +
    (dodged.length > 0 ? ` and dodged ${groupName(dodged)}.` : '.'),
  declared: ({ seat, target, damage, dodges }, name) =>
    `${name(seat)} declared ${damage} damage and ${counted(dodges, 'dodge')} against ${name(target)}.`,
  relieved: ({ seat, by, creature }, name) =>
    `${name(by)} took over ${groupName([creature])} from ${name(seat)}.`,
  shielded: ({ seat, count, cause }, name) =>
    `${name(seat)} spent ${counted(count, 'shield')} against ${CAUSES[cause]}.`,
  wounded: ({ seat, count, deep, cause }, name) =>
    `${name(seat)} took ${counted(count, 'wound')} from ${CAUSES[cause]}` +
    (deep > 0 ? `, ${deep} deep.` : '.'),
  woundRedrawn: ({ seat, deep }, name) =>
    `${name(seat)} redrew a wound: ${deep ? 'deep again' : 'no longer deep'}.`,
  heroOut: ({ seat, status }, name) => `${name(seat)} ${FATES[status]}.`,
  infectionChecked: ({ seat, infected }, name) =>
    `${name(seat)} was ${infected ? 'infected, and rises as a Boss' : 'not infected'}.`,
  bought: ({ seat, basket }, name) => {
    const goods = GOODS.flatMap((good) => (basket[good] ? [counted(basket[good], good)] : []));
    return `${name(seat)} bought ${listed(goods) || 'nothing'}.`;
  },
  recovered: ({ seat, cubes, cards }, name) =>
    `${name(seat)} recovered ${counted(cubes, 'cube')} and drew ${counted(cards, 'card')}.`,
} satisfies Partial<Wordings>;
