import { attacksOn } from '#shared/games/necro-virus/combat/attacks.ts';
import { survivorsOf } from '#shared/games/necro-virus/figures.ts';
import { adjacentTo } from '#shared/games/necro-virus/map/town.ts';
import { moveAlong, routesFor } from '#shared/games/necro-virus/survivors/routes.ts';
import { drivesFor } from '#shared/games/necro-virus/vehicles/driving.ts';
import { RESOURCES } from '#shared/games/necro-virus/vocabulary.ts';
import { range } from '#shared/lists.ts';

function randomAnswer({ prompt, town }, { pick, chance }) {
  const many = (items) => (items.length > 0 ? range(prompt.count ?? 1).map(() => pick(items)) : []);
  const tile = pick(
    prompt.tiles.length > 0 ? prompt.tiles : adjacentTo(town, prompt.suggestion.tile ?? 0),
  );
  return {
    type: 'answer',
    tile,
    figures: many(prompt.figures),
    resources: many(RESOURCES),
    yes: chance(0.7),
  };
}

/** One command of each type, in a random order, legal or not. The last is sure to be legal in its turn. */
export function randomCommands(board, seat, random) {
  if (board.prompt) return [randomAnswer(board, random), { type: 'accept' }];
  const own = survivorsOf(board, seat).filter(({ done }) => !done);
  if (own.length === 0) return [{ type: 'endTurn' }];
  const one = own.find(({ id }) => id === board.activation?.survivor) ?? random.pick(own);
  const [survivor, near] = [one.id, adjacentTo(board.town, one.tile)];
  const some = (items, most = 1) => random.shuffled([...items]).slice(0, most);
  const distractors = some(
    survivorsOf(board, seat).map(({ id }) => id),
    Number(random.chance(0.2)),
  );
  const figures = [...board.zombies, ...board.survivors];
  const commands = [
    ...some([...routesFor(board, one).values()].flat().filter(({ cost }) => cost > 0)).map(
      (route) => moveAlong(one, route, distractors),
    ),
    ...some(drivesFor(board, one, -1).values()).map(({ path }) => ({
      type: 'drive',
      survivor,
      path,
    })),
    ...some(figures, 4).flatMap(({ id }) =>
      attacksOn(board, one, id).map((attack) => ({ ...attack, aim: random.chance(0.2) })),
    ),
    ...some(board.survivors).map(({ id }) => ({ type: 'declare', survivor, rival: id })),
    ...['stand', 'scrounge', 'work'].map((type) => ({ type, survivor })),
    { type: 'repair', survivor, weapon: 0, mounted: random.chance(0.2) },
    ...board.vehicles.map(({ tile }) => ({ type: 'board', survivor, tile })),
    { type: 'debark', survivor, tile: random.pick(near) },
  ];
  return [...random.shuffled(commands), { type: 'rest', survivor }];
}
