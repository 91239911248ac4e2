import type { Ability, CardData, Effect, Hit } from './abilities.ts';

const kill = (amount: Hit['amount']): Hit => ({ does: 'hit', fate: 'kill', amount });
const use = (effect: Effect, terms: Partial<Ability> = {}): Ability => ({
  when: 'use',
  effect,
  ...terms,
});

const DISCARDS_A_CARD: Effect = { does: 'hitCard', fate: 'discard' };
const EACH_TURN = { limit: 'turn' } as const;

const LIST = {
  survivor: { kind: 'survivor', copies: 4, retrieve: 1, prepare: { cards: 1 }, abilities: [] },

  run: { kind: 'event', copies: 3, retrieve: 1, abilities: [use(DISCARDS_A_CARD)] },
  safeHouse: { kind: 'event', copies: 2, retrieve: 2, abilities: [use({ does: 'save' })] },
  luckyFind: {
    kind: 'event',
    retrieve: 1,
    abilities: [use({ does: 'retrieve', less: 'free' }), use({ does: 'scout', amount: 3 })],
  },
  secondWind: { kind: 'event', retrieve: 1, abilities: [use({ does: 'draw', amount: 2 })] },

  chainsaw: {
    kind: 'weapon',
    retrieve: 3,
    prepare: { cards: 2 },
    abilities: [use(kill(6), { cost: 'discard' })],
  },
  fireAxe: {
    kind: 'weapon',
    retrieve: 2,
    prepare: { cards: 2 },
    abilities: [use(kill(2), { cost: 'spend', ...EACH_TURN })],
  },
  fireHose: {
    kind: 'weapon',
    retrieve: 1,
    prepare: { cards: 1 },
    abilities: [use({ does: 'hit', fate: 'discard', amount: 5 }, { cost: 'discard' })],
  },
  harpoon: {
    kind: 'weapon',
    retrieve: 2,
    prepare: { cards: 1 },
    abilities: [use({ does: 'hitCard', fate: 'kill' }, { cost: 'discard' })],
  },
  minigun: {
    kind: 'weapon',
    retrieve: 2,
    prepare: { ammo: 'any' },
    abilities: [use(kill(2), { cost: 'fire' })],
  },
  shotgun: {
    kind: 'weapon',
    retrieve: 2,
    prepare: { ammo: 2 },
    abilities: [use(kill(3), { cost: 'fire' })],
  },
  revolver: {
    kind: 'weapon',
    retrieve: 2,
    prepare: { ammo: 1 },
    abilities: [use(kill(2), { cost: 'fire' }), use({ does: 'load', amount: 2 }, EACH_TURN)],
  },
  huntingRifle: {
    kind: 'weapon',
    retrieve: 3,
    prepare: { cards: 1, ammo: 1 },
    abilities: [
      use({ ...kill(2), reach: 'either' }, { cost: 'fire' }),
      use({ does: 'load', amount: 3 }, EACH_TURN),
    ],
  },
  magazine: { kind: 'supply', retrieve: 1, prepare: {}, abilities: [use({ does: 'becomeAmmo' })] },

  bearTrap: {
    kind: 'trap',
    retrieve: 1,
    prepare: {},
    abilities: [use(kill(2), { cost: 'discard' })],
  },
  spikePit: {
    kind: 'trap',
    retrieve: 2,
    prepare: { cards: 1 },
    abilities: [use(kill(3), { cost: 'discard' })],
  },
  carAlarm: {
    kind: 'trap',
    retrieve: 2,
    prepare: { cards: 1 },
    abilities: [
      use({ does: 'hit', fate: 'remove', amount: 4, reach: 'discardPile' }, { cost: 'discard' }),
    ],
  },
  deadfall: {
    kind: 'trap',
    retrieve: 2,
    prepare: { cards: 1 },
    abilities: [use(kill('perPrepared'), { cost: 'discard' })],
  },
  fuelDump: {
    kind: 'trap',
    retrieve: 3,
    prepare: { cards: 1 },
    abilities: [use(kill('all'), { cost: 'destroy' })],
  },

  bicycle: {
    kind: 'vehicle',
    retrieve: 1,
    prepare: {},
    abilities: [use(DISCARDS_A_CARD, { cost: 'discard' })],
  },
  bulldozer: {
    kind: 'vehicle',
    retrieve: 3,
    prepare: { cards: 3 },
    abilities: [use(kill(3), { cost: 'spend', ...EACH_TURN })],
  },

  sheepdog: {
    kind: 'ally',
    retrieve: 2,
    prepare: { cards: 2 },
    abilities: [
      use({ does: 'hit', fate: 'remove', amount: 1 }, EACH_TURN),
      { when: 'attackTaken', cost: 'discard', effect: DISCARDS_A_CARD },
    ],
  },
  crow: {
    kind: 'ally',
    retrieve: 1,
    prepare: { cards: 1 },
    abilities: [use({ does: 'scout', amount: 1 }, EACH_TURN)],
  },
  lookout: {
    kind: 'ally',
    retrieve: 2,
    prepare: { cards: 3 },
    abilities: [use({ ...kill(1), forMate: 2 }, EACH_TURN)],
  },

  pub: {
    kind: 'place',
    retrieve: 2,
    prepare: { named: 'survivor' },
    abilities: [{ when: 'safeHousePlayed', effect: { does: 'heal', amount: 1 } }],
  },
  workshop: {
    kind: 'place',
    retrieve: 2,
    prepare: { named: 'safeHouse' },
    abilities: [
      use({ does: 'prepare', less: 1 }, EACH_TURN),
      use({ does: 'retrieve', less: 'free' }, { limit: 'game' }),
    ],
  },
  radioMast: {
    kind: 'place',
    retrieve: 2,
    prepare: { cards: 2 },
    abilities: [
      { when: 'prepared', effect: { does: 'scout', amount: 2 } },
      use({ does: 'retrieve', less: 1 }, EACH_TURN),
    ],
  },

  antidote: {
    kind: 'medical',
    retrieve: 1,
    prepare: {},
    abilities: [{ when: 'wound', cost: 'destroy', effect: { does: 'prevent', amount: 1 } }],
  },
  bandage: {
    kind: 'medical',
    retrieve: 1,
    prepare: { cards: 1 },
    abilities: [use({ does: 'heal', amount: 1 }, { cost: 'discard', condition: 'noAttackers' })],
  },
  surgeonsKit: {
    kind: 'medical',
    retrieve: 2,
    prepare: { cards: 1 },
    abilities: [use({ does: 'heal', amount: 2 }, { cost: 'destroy', condition: 'noAttackers' })],
  },
  painkillers: {
    kind: 'medical',
    retrieve: 2,
    prepare: { cards: 1 },
    abilities: [{ when: 'wound', cost: 'discard', effect: { does: 'prevent', amount: 2 } }],
  },

  followThrough: {
    kind: 'skill',
    retrieve: 3,
    prepare: { cards: 2 },
    abilities: [{ when: 'weaponUsed', ...EACH_TURN, effect: kill(1) }],
  },
  trapcraft: {
    kind: 'skill',
    retrieve: 2,
    prepare: { cards: 2 },
    abilities: [
      { when: 'always', effect: { does: 'boost', kind: 'trap', amount: 1 } },
      { when: 'trapPrepared', ...EACH_TURN, effect: { does: 'scout', amount: 1 } },
    ],
  },
  leadership: {
    kind: 'skill',
    retrieve: 2,
    prepare: { cards: 2 },
    abilities: [use({ does: 'prepare', less: 'free', kind: 'survivor' }, EACH_TURN)],
  },
} satisfies Record<string, CardData>;

export type Face = keyof typeof LIST;

/** The 40 cards of a set. */
export const CARDS: Record<Face, CardData> = LIST;
export const FACES = Object.keys(CARDS) as Face[];

/** How many 1-cards, 2-cards, 3-cards and 4-cards a set has (AV-8). */
export const ZOMBIE_CARDS = [5, 4, 3, 2];
