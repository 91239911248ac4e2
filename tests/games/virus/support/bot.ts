import { virus } from '#server/games/virus/game.ts';

/** What the bot would do in a seat that it holds for good, at a table with no people. */
export function botMove(board, view, company = {}) {
  return virus.bot(board, view, {
    now: board.clockStartsAt,
    people: [],
    standIn: false,
    ...company,
  });
}

/** The same in a test game. */
export function botAt(game, seat, company = {}) {
  const { board, view } = game.seenBy(seat);
  return botMove(board, view, { now: game.now, ...company });
}

/** Lets the bot play a seat for as long as the clock runs and it has something to do. Gives its commands. */
export function botPlays(game, seat, company = {}) {
  const commands = [];
  for (
    let next = botAt(game, seat, company);
    next && game.board.phase === 'realTime';
    next = botAt(game, seat, company)
  ) {
    commands.push(next);
    if (next.type === 'done') break;
    game.send(seat, next);
  }
  return commands;
}

export const typesOf = (commands) => commands.map(({ type }) => type);
