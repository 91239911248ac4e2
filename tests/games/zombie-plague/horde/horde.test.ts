import { expect, test } from 'vitest';
import { openStream, seedFrom } from '#server/table/engine/random.ts';
import { SEARCH_SQUARES } from '#shared/games/zombie-plague/content/map.ts';
import { nextAction, nextZombie } from '#shared/games/zombie-plague/horde/automatic.ts';
import { suggestHorde } from '#shared/games/zombie-plague/horde/suggestion.ts';
import { whyIllegal } from '#shared/games/zombie-plague/legality.ts';
import { DIRECTIONS } from '#shared/games/zombie-plague/map/grid.ts';
import { isGround, openingsOf, SQUARES } from '#shared/games/zombie-plague/map/house.ts';
import { walkBetween } from '#shared/games/zombie-plague/map/walks.ts';
import { answersTo } from '#shared/games/zombie-plague/prompts.ts';
import { range } from '#shared/lists.ts';
import { horde, position } from '../support/position.ts';

const SEEDS = range(Number(process.env.HORDE_POSITIONS ?? 120)).map(String);
const MISS = 1;

/** A crowd around some spot, with barricades, flares, perhaps riders, and the horde about to come. */
function crowded(seed) {
  const random = openStream(seedFrom(seed), 'position', {});
  const site = { cellarDoor: random.pick(Object.values(SEARCH_SQUARES).slice(0, 10)) };
  const ground = random.shuffled(SQUARES.filter((square) => isGround(site, square)));
  const centre = random.pick([ground[0], site.cellarDoor, 'O5', 'H5']);
  const near = ground.toSorted(
    (one, other) => walkBetween(site, one, centre) - walkBetween(site, other, centre),
  );
  const free = random.shuffled(near.slice(0, random.pick([24, 50, 200])));
  const pose = (square = free.pop()) => `${square} ${random.pick(DIRECTIONS)}`;
  const figures = Object.fromEntries([
    ...range(4).map((at) => [`h${at}`, pose(at > 0 && random.chance(0.2) ? 'P5' : undefined)]),
    ...range(2 + random.below(14)).map((at) => [`z${at + 1}`, pose()]),
  ]);
  const board = {
    ...site,
    barricades: openingsOf(site).flatMap(({ id }) => (random.chance(0.5) ? id : [])),
    flares: { [free.pop()]: 2 },
    omens: random.chance(0.3) ? ['frenzy'] : [],
  };
  const game = position(figures, { board, turn: 'h3', seed }).trustLuck();
  while (game.board.phase === 'humans' || game.board.prompt) {
    if (game.board.prompt) game.answer(answersTo(game.board, game.board.prompt)[0]);
    else game.send('endTurn');
  }
  return game.forgetFacts();
}

const isHordesTurn = ({ board }) => board.round === 1 && !board.prompt && !board.ending;

/** Makes the automatic zombies' next action by hand, which throws if it is refused. */
function actByHand(game) {
  const zombie = nextZombie(game.board);
  const action = zombie && nextAction(game.board, zombie);
  if (game.board.phase === 'spawning') game.send('acceptPlaces');
  else if (!zombie) game.send('endTurn');
  else if (action === 'bite') game.alwaysRoll(MISS).bite(zombie.id);
  else if (action === 'hold') game.send({ type: 'hold', zombie: zombie.id });
  else game.move(zombie.id, action);
  return action;
}

test('ZP-42 ZP-54 every action of the automatic zombies is legal by hand', () => {
  const actions = new Set();
  for (const game of SEEDS.map(crowded)) while (isHordesTurn(game)) actions.add(actByHand(game));
  expect(actions).toEqual(
    new Set([undefined, 'bite', 'hold', 'forward', 'left', 'right', 'cellar']),
  );
});

/** Any legal step or turn, and not only the one that the automatic zombies would choose. */
function strayByHand(game, random) {
  if (game.board.phase === 'spawning') game.send('acceptPlaces');
  const moves = Object.keys(game.board.zombies)
    .flatMap((figure) => ['left', 'right', 'forward'].map((step) => [figure, step]))
    .filter(
      ([figure, step]) => !whyIllegal(game.board, 1, { type: 'move', figure, steps: [step] }),
    );
  if (moves.length > 0 && isHordesTurn(game)) game.move(...random.pick(moves));
}

function intentionsIn(facts) {
  const intentions = {};
  const of = (zombie) => {
    intentions[zombie] ??= { steps: [], bites: [], breaks: [] };
    return intentions[zombie];
  };
  for (const { type, figure, ...fact } of facts) {
    if (type === 'placed') of(figure).steps.push({ square: fact.square, facing: fact.facing });
    else if (type === 'moved') of(figure).steps.push(...fact.path.slice(1));
    else if (type === 'bit') of(fact.zombie).bites.push(fact.human);
    else of(figure).breaks.push(fact.opening);
  }
  return intentions;
}

test('the suggestion is what accepting it does when no bite hits, also after moves by hand', () => {
  const compared = [];
  for (const seed of SEEDS) {
    const game = crowded(seed);
    const random = openStream(seedFrom(seed), 'by hand', {});
    for (let made = 0; made < Number(seed) % 4 && isHordesTurn(game); made++) {
      if (random.chance(0.3)) actByHand(game);
      else strayByHand(game, random);
    }
    if (!isHordesTurn(game)) continue;
    const suggested = suggestHorde(game.board);
    game.forgetFacts().alwaysRoll(MISS).send('acceptHorde');
    if (game.board.prompt || game.facts('turned').length > 0) continue;
    const expected = suggested.map(({ zombie, spawns, path, ...rest }) => [
      zombie,
      { steps: path.slice(spawns ? 0 : 1), ...rest },
    ]);
    const done = intentionsIn(game.facts('placed', 'moved', 'bit', 'unbarricaded'));
    expect(done, `position ${seed}`).toEqual(Object.fromEntries(expected));
    compared.push(suggested);
  }
  expect(compared.length).toBeGreaterThan(SEEDS.length * 0.7);
  expect(compared.flat().filter(({ breaks }) => breaks.length > 0)).not.toEqual([]);
});

test('a zombie that was moved by hand stays where it was put, unless it may not idle', () => {
  const game = (h0) => position({ h0, ...horde(['C3', 'C2'], 'east') }, { turn: 'zombies' });
  const after = (h0) => game(h0).move('z1', 'forward').send('acceptHorde');
  expect([after('N3 west').pose('z1'), after('N3 west').pose('z2')]).toEqual([
    'D3 east',
    'E2 east',
  ]);
  expect(after('H3 west').pose('z1')).toBe('E3 east');
});

test('ZP-42 a zombie that was turned by hand is not turned back by the suggestion', () => {
  const figures = { h0: 'E5 north', h1: 'L11 north', z1: 'L10 east' };
  const game = position(figures, { turn: 'zombies' }).move('z1', 'left').send('acceptHorde');
  expect(game.pose('z1')).toBe('L9 north');
});
