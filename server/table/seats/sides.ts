import { count, range, required } from '#shared/lists.ts';
import type { Refusal } from '#shared/table/answer.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import {
  isOpposing,
  opposingAvatars,
  type Sides,
  startingAvatars,
  teamOf,
} from '#shared/table/sides.ts';
import { whyTableCannotStart } from '#shared/table/start-legality.ts';
import type { Game, Seating, StartingSeat } from '../game.ts';
import type { Seat, TableState } from '../state.ts';

export function sidesOf(game: Game, options: unknown): Sides {
  const seating = game.seating(options);
  return { seatLimit: seating.most, opponents: seating.kind === 'sides' ? seating.opponents : 0 };
}

/** Why a game with these options cannot start with so many seats taken. */
export function whyCannotStart(
  game: Game,
  { options, deal }: Pick<TableState, 'options' | 'deal'>,
  seats: number,
): Refusal | undefined {
  const refusal = game.whyCannotStart?.(options, seats);
  if (refusal) return refusal;
  const objection = whyTableCannotStart({ ...sidesOf(game, options), deal }, seats);
  if (objection) return tableRefusal(objection);
  const seating = game.seating(options);
  if (seats < seating.fewest) return tableRefusal('tooFewPlayers');
  const isUneven = seating.kind === 'teams' && seats % seating.teams !== 0;
  return isUneven ? tableRefusal('unevenTeams') : undefined;
}

function sideOf(seating: Seating, seat: number, seats: number): number {
  switch (seating.kind) {
    case 'cooperative':
      return 0;
    case 'sides':
      return Number(seat >= seats - seating.opponents);
    case 'teams':
      return seat % seating.teams;
    case 'freeForAll':
      return seat;
  }
}

/** What a game is told of seats that have been lined up. */
export function startingSeats(game: Game, { options, seats }: TableState): StartingSeat[] {
  const seating = game.seating(options);
  return seats.map(({ avatar, tokenHash }, seat) => ({
    avatar,
    side: sideOf(seating, seat, seats.length),
    isBot: tokenHash === undefined,
  }));
}

/**
 * The options that a start would be played with. They are left as they are for a player who has
 * picked the opposing side, who must be told to find company rather than be moved to the team.
 */
export function startingOptions(game: Game, { options, seats }: TableState): unknown {
  const settled = game.optionsAtStart?.(options, seats.length) ?? options;
  const sides = sidesOf(game, options);
  const opposing = count(seats, ({ avatar }) => isOpposing(sides, avatar));
  return opposing > sidesOf(game, settled).opponents ? options : settled;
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

/** The seats of each team, by the figures that were picked. */
function teamsAt(game: Game, { options, seats }: TableState): Seat[][] | undefined {
  const seating = game.seating(options);
  if (seating.kind !== 'teams') return undefined;
  return range(seating.teams).map((team) =>
    seats.filter(({ avatar }) => teamOf(avatar, seating.teams) === team),
  );
}

export function whyUnevenTeams(game: Game, table: TableState): Refusal | undefined {
  const teams = teamsAt(game, table) ?? [];
  return teams.some(({ length }) => length !== teams[0]?.length)
    ? tableRefusal('lopsidedTeams')
    : undefined;
}

/** Connections follow, as they go by their tokens. */
function reseat(table: TableState, ordered: Seat[]): void {
  const [host, owner] = [table.host, table.owner].map((seat) =>
    ordered.indexOf(required(table.seats[seat], 'seat')),
  );
  Object.assign(table, { seats: ordered, host, owner });
}

/** A game knows its opponents as its last seats, and its teams as seats that alternate. */
export function lineUp(game: Game, table: TableState): void {
  const [sides, teams] = [sidesOf(game, table.options), teamsAt(game, table)];
  if (teams)
    reseat(
      table,
      table.seats.map((_, at) =>
        required(teams[at % teams.length]?.[Math.floor(at / teams.length)], 'seat'),
      ),
    );
  if (sides.opponents === 0) return;
  const seated = [...table.seats];
  const avatars = startingAvatars(sides, seated);
  for (const [at, seat] of seated.entries()) seat.avatar = required(avatars[at], 'avatar');
  // Opponents sit in the order of their figures, since a game may give the first another part.
  const side = ({ avatar }: Seat): number => (isOpposing(sides, avatar) ? avatar : 0);
  reseat(
    table,
    seated.sort((one, other) => side(one) - side(other)),
  );
}
