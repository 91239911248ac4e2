import { expect, test } from 'vitest';
import { PICTURES } from '#client/games/after-the-virus/cards/pictures.ts';
import { cardWords } from '#client/games/after-the-virus/cards/words.ts';
import { dataOf, OTHER_CARDS } from '#shared/games/after-the-virus/cards/set.ts';
import { CARDS, FACES } from '#shared/games/after-the-virus/content/cards.ts';
import { CHARACTERS, STARTING_CARDS } from '#shared/games/after-the-virus/content/characters.ts';
import { count, sum } from '#shared/lists.ts';
import { alive, position, times } from '../support/game.ts';

const HORDE = [...times('zombie4', 4), ...times('zombie3', 3)];

/** Uses a card on seven zombies as far as it goes, and checks that it goes no further. */
function hits(most, { kills = most, layout = {}, ends = 'inPlay', ...paid } = {}) {
  return (card) => {
    const game = position({
      hand: 'run',
      prepared: paid.ammo ? `${card}+pub` : card,
      attackers: '4 3',
      ...layout,
    });
    if (most < HORDE.length)
      expect(game.useRefusal(card, { ...paid, targets: HORDE.slice(0, most + 1) })).toBe('tooMany');
    const { me } = game.use(card, { ...paid, targets: HORDE.slice(0, most) });
    expect([sum(alive(me), Number), me.kills]).toEqual([HORDE.length - most, kills]);
    expect(me[ends].map((one) => one.id ?? one)).toContain(card);
  };
}

const [FIRED, PAID, SPENT] = [{ ammo: ['pub'] }, { pay: ['run'] }, { ends: 'discard' }];
const HURT = { wounds: ['leg', 'arm'] };
const after = (layout, act, expected) => (card) =>
  expect(act(position({ prepared: card, ...layout }), card).me).toMatchObject(expected);
const using = (fields?) => (game, card) => game.use(card, fields);
const SAVING = after(
  { hand: 'safeHouse', prepared: 'survivor' },
  (game) => game.use('safeHouse', { targets: ['survivor'], count: 1 }),
  { saved: 1, discard: ['survivor', 'safeHouse'] },
);

const CHECKS = {
  survivor: [SAVING],
  safeHouse: [SAVING],
  run: [
    after({ hand: 'run', prepared: '', attackers: '4' }, using({ targets: ['zombie4'] }), {
      discard: ['zombie4', 'run'],
      kills: 0,
    }),
  ],
  luckyFind: [
    after(
      { hand: 'luckyFind', prepared: '', scouted: 'chainsaw' },
      using({ targets: ['chainsaw'] }),
      { inPlay: [{ id: 'chainsaw' }] },
    ),
    after(
      { hand: 'luckyFind', prepared: '', areaDeck: 'pub crow run lookout' },
      using({ ability: 1 }),
      { areaDeck: ['lookout'] },
    ),
  ],
  secondWind: [
    after({ hand: 'secondWind', prepared: '', deck: 'pub crow run' }, using(), {
      hand: ['pub', 'crow'],
    }),
  ],
  chainsaw: [hits(6, SPENT)],
  fireAxe: [hits(2, PAID)],
  fireHose: [hits(5, { ...SPENT, kills: 0 })],
  harpoon: [
    after({ attackers: '4' }, using({ targets: ['zombie4'] }), { kills: 4, discard: ['harpoon'] }),
  ],
  minigun: [hits(2, FIRED)],
  shotgun: [hits(3, FIRED)],
  revolver: [
    hits(2, FIRED),
    after({ hand: 'run pub' }, using({ ability: 1, ammo: ['run', 'pub'] }), {
      hand: [],
    }),
  ],
  huntingRifle: [
    hits(2, FIRED),
    after(
      { prepared: 'huntingRifle+pub', discard: '2' },
      using({ ...FIRED, targets: ['zombie2'] }),
      { kills: 2, discard: ['pub'] },
    ),
    after({ hand: 'run pub crow' }, using({ ability: 1, ammo: ['run', 'pub', 'crow'] }), {
      hand: [],
    }),
  ],
  magazine: [
    after({ prepared: 'magazine shotgun' }, using({ targets: ['shotgun'] }), {
      inPlay: [{ ammo: ['magazine'] }],
    }),
  ],
  bearTrap: [hits(2, SPENT)],
  spikePit: [hits(3, SPENT)],
  carAlarm: [
    after({ discard: '4' }, using({ targets: ['zombie4'] }), { kills: 0, discard: ['carAlarm'] }),
  ],
  deadfall: [
    hits(2, { ...SPENT, layout: { prepared: 'deadfall pub crow', unprepared: 'lookout' } }),
  ],
  fuelDump: [hits(7, { ends: 'destroyed' })],
  bicycle: [
    after({ attackers: '4' }, using({ targets: ['zombie4'] }), { discard: ['bicycle', 'zombie4'] }),
  ],
  bulldozer: [hits(3, PAID)],
  sheepdog: [
    hits(1, { kills: 0 }),
    after(
      { attackers: '4' },
      (game) => game.take('zombie4', 'leg').use('sheepdog', { ability: 1, targets: ['zombie4'] }),
      { discard: ['sheepdog', 'zombie4'] },
    ),
  ],
  crow: [after({ areaDeck: 'pub run' }, using(), { scouted: ['pub'], usedThisTurn: ['crow'] })],
  lookout: [
    hits(1),
    () =>
      expect(
        position({ prepared: 'lookout' }, { attackers: '2' }).use('lookout', {
          seat: 1,
          targets: times('zombie2', 2),
        }).mate.attackers,
      ).toEqual([]),
  ],
  pub: [
    after(
      { hand: 'safeHouse', prepared: 'pub survivor', has: HURT },
      (game) =>
        game.use('safeHouse', { targets: ['survivor'], count: 1 }).use('pub', { slots: ['arm'] }),
      { wounds: ['leg'] },
    ),
  ],
  workshop: [
    after({ hand: 'run', unprepared: 'chainsaw' }, using({ ...PAID, targets: ['chainsaw'] }), {
      inPlay: [{}, { prepared: true }],
    }),
    after({ scouted: 'chainsaw' }, using({ ability: 1, targets: ['chainsaw'] }), {
      scouted: [],
      usedThisGame: ['workshop'],
    }),
  ],
  radioMast: [
    after(
      { hand: 'run run', prepared: '', unprepared: 'radioMast', areaDeck: 'pub crow lookout' },
      (game, card) => game.prepare(card, ['run', 'run-2']).use(card),
      { scouted: ['pub', 'crow'] },
    ),
    after({ hand: 'run', scouted: 'pub' }, using({ ...PAID, ability: 1, targets: ['pub'] }), {
      scouted: [],
    }),
  ],
  antidote: [
    after(
      { attackers: '2' },
      (game, prevent) => game.send({ type: 'takeAttack', card: 'zombie2', prevent }),
      { wounds: [], shield: 0 },
    ),
  ],
  bandage: [
    after({ has: HURT }, using({ slots: ['leg'] }), { wounds: ['arm'], discard: ['bandage'] }),
    (card) =>
      expect(
        position({ prepared: card, attackers: '1', has: HURT }).useRefusal(card, {
          slots: ['leg'],
        }),
      ).toBe('hasAttackers'),
  ],
  surgeonsKit: [
    after({ has: HURT }, using({ slots: ['leg', 'arm'] }), {
      wounds: [],
      destroyed: ['surgeonsKit'],
    }),
  ],
  painkillers: [
    after(
      { attackers: '2' },
      (game, prevent) =>
        game.send({ type: 'takeAttack', card: 'zombie2', prevent }).take('zombie2'),
      { wounds: [], attackers: [], discard: ['painkillers'] },
    ),
  ],
  followThrough: [
    after(
      { prepared: 'followThrough revolver+pub', attackers: '2' },
      (game, card) =>
        game
          .use('revolver', { ...FIRED, targets: ['zombie2'] })
          .use(card, { targets: ['zombie2'] }),
      { kills: 2 },
    ),
  ],
  trapcraft: [
    () => hits(3, { ...SPENT, layout: { prepared: 'bearTrap trapcraft' } })('bearTrap'),
    after(
      { unprepared: 'bearTrap', areaDeck: 'pub run' },
      (game, card) => game.prepare('bearTrap').use(card, { ability: 1 }),
      { scouted: ['pub'] },
    ),
  ],
  leadership: [
    after({ unprepared: 'survivor' }, using({ targets: ['survivor'] }), {
      inPlay: [{}, { prepared: true }],
    }),
  ],
};

test.each(FACES)('%s does what it says', (face) => {
  expect(CHECKS[face].length).toBeGreaterThanOrEqual(CARDS[face].abilities.length);
  for (const check of CHECKS[face]) check(face);
});

test('the set has 40 cards of 34 faces, in these kinds, each with its own picture', () => {
  const kinds = {
    survivor: 4,
    event: 7,
    weapon: 8,
    supply: 1,
    trap: 5,
    vehicle: 2,
    ally: 3,
    place: 3,
    medical: 4,
    skill: 3,
  };
  for (const [kind, cards] of Object.entries(kinds))
    expect(
      count(OTHER_CARDS, (card) => dataOf(card).kind === kind),
      kind,
    ).toBe(cards);
  expect([OTHER_CARDS.length, FACES.length, new Set(Object.values(PICTURES)).size]).toEqual([
    40, 34, 34,
  ]);
});

test('every use of a lasting card has a cost or a limit', () => {
  const endless = FACES.filter(
    (face) =>
      CARDS[face].prepare &&
      CARDS[face].abilities.some(
        ({ when, cost, limit, effect }) =>
          when === 'use' && !cost && !limit && effect.does !== 'becomeAmmo',
      ),
  );
  expect(endless).toEqual([]);
});

test('a card’s text is worded from its data', () => {
  expect(cardWords.text('fireAxe')).toBe('Once a turn, spend 1: kill 2 zombies.');
  expect(cardWords.text('luckyFind')).toBe('Retrieve a card free. Or scout 3 cards.');
  expect(cardWords.costs(CARDS.huntingRifle)).toBe(
    'Retrieve: 3 cards. Prepare: 1 card and 1 ammo.',
  );
});

test.each(CHARACTERS)(
  'the %s has ten cards within the limits, three of them its own',
  (character) => {
    const cards = STARTING_CARDS[character];
    const others = CHARACTERS.filter((one) => one !== character).flatMap(
      (one) => STARTING_CARDS[one],
    );
    const copies = (face) => count(cards, (one) => one === face);
    const fighting = cards.filter((face) =>
      CARDS[face].abilities.some(({ effect }) => 'fate' in effect),
    );
    expect([cards.length, copies('safeHouse')]).toEqual([10, 1]);
    expect([2, 3]).toContain(copies('survivor'));
    expect([1, 2, 3]).toContain(copies('run'));
    expect(fighting.length).toBeGreaterThanOrEqual(3);
    expect(fighting.some((face) => CARDS[face].abilities[0].effect.fate === 'kill')).toBe(true);
    expect(count(cards, (face) => !others.includes(face))).toBeGreaterThanOrEqual(3);
    expect(cards.filter((face) => CARDS[face].retrieve === 3)).toEqual([]);
  },
);
