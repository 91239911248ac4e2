import { believedClues, roomSingledOut, standingClaims } from '#shared/games/virus/clues/claims.ts';
import { roundOf } from '#shared/games/virus/combat/combat.ts';
import { CLUE_NUMBERS } from '#shared/games/virus/content/clues.ts';
import { waysToExplore } from '#shared/games/virus/heroes/routes.ts';
import { whyIllegal } from '#shared/games/virus/legality.ts';
import { neighbour, SIDES, START } from '#shared/games/virus/map/grid.ts';
import { bossOf, isLeader } from '#shared/games/virus/variants/boss-players.ts';
import { teleportsFrom } from '#shared/games/virus/variants/extras.ts';
import { GIFTS, GOODS, LEADERS, PIECES, THROWN_TOKENS } from '#shared/games/virus/vocabulary.ts';

/** These are legal nearly always, and would crowd out the rest or cut the game short. */
const SELDOM = {
  setOrders: 0.02,
  ping: 0.02,
  suspect: 0.02,
  claim: 0.1,
  shareClue: 0.5,
  recoverCards: 0.03,
  done: 0.1,
  acceptRest: 0.02,
  hurry: 0.03,
  useAdrenaline: 0.2,
  move: 0.4,
  explore: 0.4,
  answer: 0.5,
  turnCardUp: 0.3,
  useSmoke: 0.3,
  uncrown: 0.2,
  mutate: 0.3,
};
/** These are legal so rarely that no chance of one is let go. */
const EAGER = [
  'joinFight',
  'acceptRelief',
  'changeBars',
  'workDoor',
  'takeAntidote',
  'trustClaims',
  'redrawNetCard',
  'buy',
  'shutDown',
  'resolve',
  'driveGroup',
];

/** A claim that is true, false or withdrawn, a card to share, and some claims to trust. */
function spyCommands({ board, vault }, hero, { chance, pick }) {
  const cards = board.hiddenClues.filter(({ seat }) => seat === hero.seat || chance(0.1));
  const card = cards.length > 0 ? pick(cards).id : 0;
  const clue = (chance(0.5) && vault.hiddenClues[card]) || pick(CLUE_NUMBERS);
  const trusted = standingClaims(board).filter(() => chance(0.5));
  const cell = roomSingledOut(board, believedClues(board, trusted)) ?? hero.cell;
  return [
    { type: 'claim', card, ...(chance(0.7) && { clue }) },
    { type: 'shareClue', card },
    { type: 'trustClaims', cards: trusted.map(({ id }) => id), cell },
  ];
}

/** What a seat may send whether it has a hero or not. */
function seatCommands({ board, vault }, seat, { below, chance, pick }) {
  const prompt = vault.prompts.find((open) => open.seat === seat) ?? { id: 0, options: [] };
  const cards = board.heroes[seat]?.display ?? [];
  const flip = cards.length > 0 && chance(0.3) ? { flip: pick(cards).id } : {};
  const creatures = Object.values(board.creatures);
  const anyOf = (some) => (some.length > 0 ? pick(some) : { id: 'c1', cell: START });
  const [{ id, cell }, card] = [anyOf(creatures), below(3)];
  return [
    // The index past the last option is one to be refused.
    { type: 'answer', prompt: prompt.id, option: below(prompt.options.length + 1), ...flip },
    { type: 'acceptRest', prompt: prompt.id },
    { type: 'hurry' },
    { type: 'crown', creature: anyOf(creatures.filter(isLeader)).id, card },
    { type: 'uncrown' },
    { type: 'moveBoss', to: neighbour(bossOf(board, seat)?.cell ?? START, pick(SIDES)) },
    { type: 'driveGroup', cell },
    { type: 'mutate', creature: id, figure: pick(LEADERS), card },
  ];
}

/** One command of every type that a hero has, with arguments that are plausible but often illegal. */
function oneOfEach({ board, vault }, hero, random) {
  const { below, chance, pick } = random;
  const some = (items, share = 0.3) => items.filter(() => chance(share));
  const anyOf = (items, otherwise) => (items.length > 0 ? pick(items) : otherwise);

  const [side, closed, bars] = [pick(SIDES), chance(0.5), below(4)];
  const to = neighbour(hero.cell, side);
  const cards = hero.display.map(({ id }) => id);
  const card = anyOf(cards, 'none');
  const flip = chance(0.3) ? { flip: card } : {};
  const ways = board.rooms[to] ? [] : waysToExplore(board, hero, to);
  const anyWay = { type: 'explore', to, card, turns: below(4) };
  const movements = [
    { type: 'move', to },
    anyOf([...ways, anyWay]),
    { type: 'leave' },
    { type: 'teleport', to: anyOf(teleportsFrom(board, hero.cell), to) },
  ];

  const creatures = Object.values(board.creatures);
  const idsIn = (cell) => creatures.filter((one) => one.cell === cell).map(({ id }) => id);
  const creature = anyOf(idsIn(hero.cell), 'c1');
  const targets = idsIn(roundOf(board, hero.seat)?.cell);
  const kills = some(targets);
  const dodges = some(targets.filter((id) => !kills.includes(id)));
  const loadout = Object.fromEntries(
    PIECES.map((kind) => [kind, below(Math.min(hero.stock[kind], 4) + 1)]),
  );
  const other = below(board.heroes.length);

  return [
    ...movements,
    ...[
      'search',
      'activate',
      'takeAntidote',
      'useAdrenaline',
      'reroll',
      'shutDown',
      'useSmoke',
    ].map((type) => ({
      type,
    })),
    ...['placeBarrier', 'changeBars'].map((type) => ({ type, side, bars })),
    ...['removeBarrier', 'breach'].map((type) => ({ type, side })),
    ...['placeDoor', 'workDoor'].map((type) => ({ type, side, closed })),
    ...['offerRelief', 'acceptRelief'].map((type) => ({ type, creature })),
    ...['lateStart', 'recoverCards'].map((type) => ({ type, cards: some(hero.flipped, 0.5) })),
    { type: 'turnCardUp', card: anyOf(hero.flipped, card) },
    { type: 'resolve', token: pick(THROWN_TOKENS) },
    { type: 'plantExplosives', count: 1 + below(3) },
    { type: 'give', to: other, gift: pick(GIFTS), count: 1 + below(2) },
    { type: 'fight', loadout, joint: chance(0.7) },
    { type: 'joinFight', loadout },
    { type: 'shoot', loadout, at: anyOf(creatures, hero).cell },
    { type: 'attackHero', loadout, target: other },
    { type: 'done', done: chance(0.7) },
    { type: 'mend', cubes: below(2), bullets: below(2), major: chance(0.1), ...flip },
    { type: 'spend', kills, dodges, ...(chance(0.4) && { flee: pick(movements) }) },
    { type: 'redrawNetCard', card: anyOf(hero.justDrawn, card), ...flip },
    { type: 'declare', damage: below(3), dodges: below(3) },
    {
      type: 'buy',
      discards: some(cards, pick([0, 0.5, 1])),
      flips: some(cards, 0.05),
      majorAdvantages: Number(chance(0.1)),
      basket: Object.fromEntries(some(GOODS, 0.2).map((good) => [good, 1 + below(2)])),
    },
    ...spyCommands({ board, vault }, hero, random),
    { type: 'ping', cell: to },
    { type: 'suspect', seat: other },
    {
      type: 'setOrders',
      spendShields: chance(0.5),
      acceptCreatures: chance(0.2),
      redrawDeepWounds: chance(0.2),
      keepNewRooms: chance(0.2),
      quickPlay: chance(0.2),
    },
  ];
}

/** One command taken blindly, and then those that look legal, since a refusal costs more. */
export function propose(state, seat, now, random) {
  // A Boss player tries a hero's commands too, and must be refused them.
  const hero = state.board.heroes[seat] ?? state.board.heroes[0];
  const all = [...oneOfEach(state, hero, random), ...seatCommands(state, seat, random)].filter(
    ({ type }) => random.chance(SELDOM[type] ?? 1),
  );
  const legal = all.filter((command) => !whyIllegal(state.board, seat, command, now));
  const eager = legal.filter(({ type }) => EAGER.includes(type));
  return [random.pick(all), ...eager, ...random.shuffled(legal)];
}
