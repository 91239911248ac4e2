import { WOUND_DECK } from '#shared/games/virus/content/wounds.ts';
import { heroesInside } from '#shared/games/virus/map/occupants.ts';
import { GOODS, LEADERS, MINIONS } from '#shared/games/virus/vocabulary.ts';
import { count, sum } from '#shared/lists.ts';

const tallied = (keys, amount) => Object.fromEntries(keys.map((key) => [key, amount(key)]));

function cards({ board, vault }, facts) {
  const asked = (kind) => vault.prompts.filter((prompt) => prompt.kind === kind);
  const held = board.heroes.flatMap((hero) => [...hero.display, ...hero.netCards]);
  const turning = asked('turnRoom').map(({ about }) => about.card);
  const unplayed = [...vault.roomDeck, ...held, ...turning].map(({ id }) => id);
  const faceUpBosses = Object.values(board.creatures).flatMap(({ card }) => card ?? []);
  const bosses = [
    ...vault.bossDeck,
    ...Object.values(vault.bossCards),
    ...faceUpBosses,
    ...vault.bossDiscards,
    ...Object.values(vault.bossHands).flat(),
  ];
  const drawn = asked('clue').map(({ about }) => about.clue);
  const hidden = board.hiddenClues
    .filter(({ place }) => place === 'held')
    .map(({ id }) => vault.hiddenClues[id]);
  return {
    rooms:
      unplayed.length +
      count(Object.values(board.rooms), ({ kind }) => kind !== 'scenario') +
      sum(facts, (fact) => (fact.type === 'bought' ? fact.discards : 0)),
    roomsHeldTwice: unplayed.length - new Set(unplayed).size,
    events:
      vault.eventDeck.length +
      asked('event').length +
      count(facts, ({ type, major }) => type === 'eventKept' || (type === 'advantage' && major)),
    clues: [...vault.clueDeck, ...drawn, ...hidden, ...board.clues].sort().join(),
    hiddenCluesWithoutFaces: board.hiddenClues.length - vault.hiddenClues.length,
    claimsUnderNoToken: board.hiddenClues.filter((card) => card.underToken && !board.antidote.cell),
    roles: vault.roles,
    bosses: bosses.map(({ name }) => name).sort(),
    handsMiscounted: board.bossPlayers.filter(
      ({ seat, cardsHeld }) => vault.bossHands[seat].length !== cardsHeld,
    ),
    // A whole new deck is added when this one runs out.
    wounds: (vault.woundDeck.length + vault.woundCards.flat().length) % WOUND_DECK.cards,
    woundsWithoutCards: board.heroes.map(
      ({ seat, wounds }) => wounds.length - vault.woundCards[seat].length,
    ),
  };
}

function pieces({ board }) {
  const rooms = Object.values(board.rooms);
  const throws = Object.values(board.rounds).flatMap((round) => round.throws);
  const thrown = (some, kind) =>
    sum(some, ({ pieces, rerolls }) => {
      return count(pieces, (piece) => piece.kind === kind) + (kind === 'clover' ? rerolls : 0);
    });
  const onMap = (good) =>
    good === 'explosive'
      ? sum(rooms, ({ armed, planted }) => armed + sum(Object.values(planted), Number))
      : count(Object.values(board.edges), ({ kind }) => kind === good);
  const heaps = [board.shop, board.pool, ...board.heroes.map(({ stock }) => stock)];

  return {
    cubes: board.heroes.map(({ seat, stock, spentPile }) => {
      const own = throws.filter((one) => one.seat === seat);
      const left = sum(rooms, ({ cubes }) => cubes[seat] ?? 0);
      return stock.cube + spentPile + left + thrown(own, 'cube');
    }),
    // The shop has no end of bars.
    goods: tallied(
      GOODS.filter((good) => good !== 'bar'),
      (good) => sum(heaps, (heap) => heap[good] ?? 0) + thrown(throws, good) + onMap(good),
    ),
    figures: tallied(
      [...MINIONS, ...LEADERS],
      (kind) => board.pool[kind] + count(Object.values(board.creatures), (c) => c.figure === kind),
    ),
    adrift: [
      ...Object.values(board.creatures),
      ...heroesInside(board),
      board.antidote,
      board.child,
    ].filter((one) => one?.cell && !board.rooms[one.cell]),
    overdrawn: heaps.flatMap((heap) => Object.keys(heap).filter((kind) => heap[kind] < 0)),
  };
}

export function inventory(state, facts) {
  return { ...cards(state, facts), ...pieces(state) };
}
