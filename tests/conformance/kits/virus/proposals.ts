import { range } from '#shared/lists.ts';
import { believedClues, roomSingledOut, standingClaims } from '#shared/virus/claims.ts';
import { roundOf } from '#shared/virus/combat.ts';
import { CLUE_NUMBERS } from '#shared/virus/content/clues.ts';
import { neighbour, SIDES } from '#shared/virus/grid.ts';
import { judge } from '#shared/virus/legality/judge.ts';
import { waysToExplore } from '#shared/virus/routes.ts';
import { GIFTS, GOODS, PIECES } from '#shared/virus/vocabulary.ts';

/** These are legal nearly always, and would crowd out the rest or cut the game short. */
const SELDOM = {
  setOrders: 0.02,
  ping: 0.02,
  claim: 0.1,
  shareClue: 0.1,
  recoverCards: 0.03,
  done: 0.1,
  acceptRest: 0.02,
  hurry: 0.03,
  useAdrenaline: 0.2,
  move: 0.4,
  explore: 0.4,
  answer: 0.5,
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

/** One command of every type, with arguments that are plausible but often illegal. */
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
  const movements = [{ type: 'move', to }, anyOf([...ways, anyWay]), { type: 'leave' }];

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
  const prompt = vault.prompts.find(({ seat }) => seat === hero.seat) ?? { id: 0, options: [] };

  return [
    ...movements,
    ...['search', 'activate', 'takeAntidote', 'useAdrenaline', 'reroll', 'hurry'].map((type) => ({
      type,
    })),
    ...['placeBarrier', 'changeBars'].map((type) => ({ type, side, bars })),
    ...['removeBarrier', 'breach'].map((type) => ({ type, side })),
    ...['placeDoor', 'workDoor'].map((type) => ({ type, side, closed })),
    ...['offerRelief', 'acceptRelief'].map((type) => ({ type, creature })),
    ...['lateStart', 'recoverCards'].map((type) => ({ type, cards: some(hero.flipped, 0.5) })),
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
    // The index past the last option is one to be refused.
    { type: 'answer', prompt: prompt.id, option: pick(range(prompt.options.length + 1)), ...flip },
    { type: 'acceptRest', prompt: prompt.id },
    ...spyCommands({ board, vault }, hero, random),
    { type: 'ping', cell: to },
    {
      type: 'setOrders',
      spendShields: chance(0.5),
      acceptCreatures: chance(0.2),
      redrawDeepWounds: chance(0.2),
      keepNewRooms: chance(0.2),
    },
  ];
}

/** One command taken blindly, and then those that look legal, since a refusal costs more. */
export function propose(state, seat, now, random) {
  const all = oneOfEach(state, state.board.heroes[seat], random).filter(({ type }) =>
    random.chance(SELDOM[type] ?? 1),
  );
  const legal = all.filter((command) => !judge(state.board, seat, command, now));
  const eager = legal.filter(({ type }) => EAGER.includes(type));
  return [random.pick(all), ...eager, ...random.shuffled(legal)];
}
