import { CAR } from '#shared/games/zombie-plague/content/map.ts';
import { isGround, openingsOf } from '#shared/games/zombie-plague/map/house.ts';
import { count } from '#shared/lists.ts';

const repeated = (items) => items.filter((item, at) => items.indexOf(item) !== at);

export function inventory({ board, vault }, facts) {
  const [humans, zombies] = [Object.values(board.humans), Object.values(board.zombies)];
  const held = [...humans, ...zombies].flatMap(({ cards }) => cards);
  const standing = [...humans.filter(({ square }) => square !== CAR), ...zombies];
  const openings = openingsOf(board).map(({ id }) => id);
  const zombiesKilled = count(facts, ({ type, figure }) => type === 'killed' && figure[0] === 'z');
  return {
    cards: [...vault.deck, ...board.discards, ...held.map(({ id }) => vault.faces[id])]
      .sort()
      .join(),
    cardsMiscounted: board.cardsLeft - vault.deck.length,
    cardsHeldTwice: repeated(held.map(({ id }) => id)),
    wrongFaces: held.filter(
      ({ id, face, secret }) => face !== (secret ? undefined : vault.faces[id]),
    ),
    roster: board.roster.map(({ id, seat }) => `${id} ${seat}`).sort(),
    wrongFates: board.roster.filter(({ id, fate }) => (fate === 'alive') !== id in board.humans),
    zombies: board.zombiesMade - zombies.length - zombiesKilled,
    sharedSquares: repeated(standing.map(({ square }) => square)),
    adrift: standing.filter(({ square }) => !isGround(board, square)),
    overdrawn: [...humans, ...zombies].filter(({ points, wounds }) => points < 0 || wounds > 3),
    strayBarricades: [
      ...repeated(board.barricades),
      ...board.barricades.filter((id) => !openings.includes(id)),
    ],
    undosMiscounted: board.undoable - vault.undo.length,
  };
}
