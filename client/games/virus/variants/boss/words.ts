import { listed, noteList, plural, sentences } from '#client/kit/grammar.ts';
import type { BossCard, BossPlayer, Creature } from '#shared/games/virus/board.ts';
import type { Leader } from '#shared/games/virus/vocabulary.ts';
import { BOSS_POWERS, bossName } from '../../creatures/boss-words.ts';
import { groupName } from '../../creatures/words.ts';
import { type Place, placeName } from '../../map/place-words.ts';
import { counted } from '../../nouns.ts';

type Go = NonNullable<BossPlayer['go']>;

const ROLES = {
  sole: { name: 'Boss player', does: 'places and moves the creatures' },
  heavy: { name: 'The Heavy', does: 'places the creatures' },
  light: { name: 'The Light', does: 'moves the creatures' },
  risen: { name: 'Changed sides', does: 'plays only their own Boss' },
};
export type BossRole = keyof typeof ROLES;

const numbers = ({ hitPoints, damage, dodgeCost }: BossCard): string =>
  noteList([counted(hitPoints, 'hitPoint'), `deals ${damage}`, `dodge ${dodgeCost}`]);

const cardNames = (cards: readonly BossCard[]): string =>
  listed(cards.map(({ name }) => bossName(name)));

const cardText = (card: BossCard): string =>
  `${bossName(card.name)}\n${numbers(card)}\n${BOSS_POWERS[card.power]}`;

/** Those who play the creatures, as everyone sees them. */
export const bossPlayerWords = {
  yours: 'Your side',
  role: (role: BossRole) => ROLES[role].name,
  roleHint: (role: BossRole) => `${ROLES[role].name}: ${ROLES[role].does}.`,
  cardsHeld: 'Boss cards held',
  bossHitPoints: 'Their Boss’s hit points left',
  noBoss: 'No Boss yet',
  hand: 'Your Boss cards · secret',
  emptyHand: 'You hold no card. You draw one if your Boss dies.',
  cardName: ({ name }: BossCard) => bossName(name),
  power: ({ power }: BossCard) => BOSS_POWERS[power],
  cardText,
  numbers: { hitPoints: 'Hit points', damage: 'Damage', dodgeCost: 'Cost to dodge' },
  holds: (hand: readonly BossCard[]) => `Hand: ${cardNames(hand)}`,
  cardNames,
  heroesAct: 'The heroes are on the move',
  aim: 'You win if they fail. You act once they have, and every coloured room or trap they leave cubes in breeds a creature for you.',
};

export const bossTurnWords = {
  title: (go: Go) => (go === 'opening' ? 'Your first go' : 'Your second go'),
  help: (go: Go, hasBoss: boolean, freeSteps: number) =>
    freeSteps > 0
      ? `Tap a lit room to move your Boss: ${freeSteps} free ${plural(freeSteps, { one: 'step', other: 'steps' })} left.`
      : sentences([
          hasBoss
            ? 'A step now costs your Boss 1 damage.'
            : 'Tap one of your cards, then a Leader, to make it your Boss.',
          go === 'opening' && 'Its free steps come once the groups have moved.',
        ]),
  end: 'End your go',
  yourBoss: (place: Place) => `Your Boss, in ${placeName(place)}`,
  step: (place: Place, free: boolean) =>
    `Move your Boss to ${placeName(place)}${free ? '' : ': 1 damage'}`,
  price: '1 damage',
  confirmStep: '1 damage: tap again',
  newRoom: 'New room',
  crown: 'Crown',
  crownHint: 'Show a card, and make a Leader that is not in combat your Boss.',
  crownHelp: 'Tap the Leader that becomes your Boss. Everyone will see this card.',
  crowning: (leader: Creature, place: Place) =>
    `Crown ${groupName([leader])} in ${placeName(place)}`,
  noLeader: 'There is no Leader on the map.',
  uncrown: 'Take card back',
  uncrownHint: 'Your unwounded Boss becomes a Leader again, so that you can crown another.',
  mutate: 'Mutate',
  mutateHint: 'Discard a Boss card to turn a minion that is not in combat into a Leader.',
  mutateHelp: (figure: Leader) =>
    `Tap the minion that becomes ${groupName([{ figure, boss: false }])}. This card is discarded.`,
  mutating: (minion: Creature, place: Place) =>
    `Mutate ${groupName([minion])} in ${placeName(place)}`,
  noMinion: 'There is no minion on the map.',
  noLeaderInPool: 'The pool has no Leader left.',
  choose: (place: Place) => `Choose a creature in ${placeName(place)}`,
  whereIs: (place: Place) => `in ${placeName(place)}`,
  drive: 'Drive a group',
  driveHint: 'A group within your Boss’s alerted area moves one more room.',
  driveHelp: 'Tap the group to drive on one room. It costs your Boss 1 damage.',
  driving: (place: Place) => `Drive the group in ${placeName(place)}: 1 damage`,
  noGroup: 'No group within your Boss’s alerted area can move.',
};
