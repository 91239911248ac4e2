import { count, required } from '#shared/lists.ts';
import type { Refusal } from '#shared/table/answer.ts';
import { isOpposing, opposingAvatars, type Sides, startingAvatars } from '#shared/table/sides.ts';
import type { Game } from './game.ts';
import { tableRefusal } from './refusals.ts';
import type { Seat, TableState } from './state.ts';

export function sidesOf(game: Game, options: unknown): Sides {
  return { seatLimit: game.seatLimit(options), opponents: game.opponents(options) };
}

/**
 * The options that a start would be played with. They are left as they are for a player who has
 * picked the opposing side, who must be told to find company rather than be moved to the team.
 */
export function startingOptions(game: Game, { options, seats }: TableState): unknown {
  const settled = game.optionsAtStart?.(options, seats.length) ?? options;
  const sides = sidesOf(game, options);
  const opposing = count(seats, ({ avatar }) => isOpposing(sides, avatar));
  return opposing > game.opponents(settled) ? options : settled;
}

/**
 * The host puts a seat on the opposing side. It takes the last figure there and the others move
 * down, so if the side is full, whoever was put there first leaves it: any line-up can be reached.
 */
export function oppose(game: Game, table: TableState, seat: number): Refusal | undefined {
  const sides = sidesOf(game, table.options);
  if (sides.opponents === 0) return tableRefusal('noOpponents');
  let moving = table.seats[seat];
  if (!moving) return tableRefusal('noSuchSeat');
  const vacated = moving.avatar;
  if (isOpposing(sides, vacated)) return undefined;
  for (const avatar of opposingAvatars(sides).reverse()) {
    const holder = table.seats.find((one) => one.avatar === avatar);
    moving.avatar = avatar;
    if (!holder) return undefined;
    moving = holder;
  }
  moving.avatar = vacated;
  return undefined;
}

/** A game knows its opponents as its last seats. Connections follow, as they go by their tokens. */
export function lineUp(game: Game, table: TableState): void {
  const sides = sidesOf(game, table.options);
  if (sides.opponents === 0) return;
  const seated = [...table.seats];
  const avatars = startingAvatars(sides, seated);
  for (const [at, seat] of seated.entries()) seat.avatar = required(avatars[at], 'avatar');
  // Opponents sit in the order of their figures, since a game may give the first another part.
  const side = ({ avatar }: Seat): number => (isOpposing(sides, avatar) ? avatar : 0);
  const ordered = [...seated].sort((one, other) => side(one) - side(other));
  const placeOf = (seat: number): number => ordered.indexOf(required(seated[seat], 'seat'));
  table.seats = ordered;
  table.host = placeOf(table.host);
  table.owner = placeOf(table.owner);
}
