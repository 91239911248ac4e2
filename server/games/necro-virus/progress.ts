import type { Progress, Statistics } from '#server/table/game.ts';
import type { Board } from '#shared/games/necro-virus/board.ts';
import type { Command } from '#shared/games/necro-virus/commands.ts';
import type { Fact } from '#shared/games/necro-virus/facts.ts';
import { survivorsOf } from '#shared/games/necro-virus/figures.ts';
import { count, distinct } from '#shared/lists.ts';

export function progressOf(board: Board): Progress {
  const { round, ending, players, vehicles, survivors } = board;
  const reached = {
    bitten: survivors.some(({ bitten }) => bitten),
    playerOut: round > 0 && players.some((_, seat) => survivorsOf(board, seat).length === 0),
    vehicle: vehicles.length > 0,
    driven: vehicles.some(({ driven }) => driven),
  };
  const milestones = Object.entries(reached).flatMap(([name, is]) => (is ? name : []));
  return {
    turn: round,
    milestones,
    lostTo: ending?.winners.length === 0 ? ending.cause : undefined,
  };
}

const EARLY_ROUND = 5;

/** The players who have no Survivor left after these facts. */
function outAfter(facts: readonly Fact[]): number {
  const [joined = [], lost = []] = (['joined', 'lost'] as const).map((type) =>
    facts.flatMap((fact) => (fact.type === type ? fact.seat : [])),
  );
  return count(
    distinct(joined),
    (seat) => count(joined, (one) => one === seat) === count(lost, (one) => one === seat),
  );
}

/** Shares of the win, by the order of picking a start and by the start's tile. Winners split it. */
function winShares(facts: readonly Fact[], winners: readonly number[]): Record<string, number> {
  const starts = distinct(
    facts.flatMap((fact) => (fact.type === 'joined' ? fact : [])),
    ({ seat }) => seat,
  );
  return Object.fromEntries(
    starts.flatMap(({ seat, tile }, place) => {
      const share = winners.includes(seat) ? 1 / winners.length : 0;
      return [
        [`winOfSeat${seat}`, share],
        [`winOfPlacer${place}`, share],
        [`winFromTile${tile}`, share],
      ];
    }),
  );
}

export function statisticsOf(commands: Command[], facts: Fact[]): Statistics {
  const told = (type: Fact['type']): number => count(facts, (fact) => fact.type === type);
  const ended = facts.find((fact) => fact.type === 'ended');
  const late = facts.findIndex((fact) => fact.type === 'roundBegan' && fact.round > EARLY_ROUND);
  return {
    counts: {
      scrounges: count(commands, ({ type }) => type === 'scrounge'),
      sneaks: count(
        commands,
        (command) => command.type === 'move' && Boolean(command.sneak?.length),
      ),
      tilesDriven: told('drove'),
      kills: told('killed'),
      fullTeams: ended?.fullTeams.length ?? 0,
      playersOut: outAfter(facts),
      playersOutEarly: outAfter(late < 0 ? facts : facts.slice(0, late)),
      ...winShares(facts, ended?.winners ?? []),
    },
    shares: {},
  };
}
