import { Command, Option } from 'commander';
import { safeParse } from 'zod/mini';
import { GAMES } from '#server/games/index.ts';
import type { Game } from '#server/table/game.ts';
import { malformed } from '#server/table/refusals.ts';
import { simulate } from '#server/table/simulation.ts';
import { required } from '#shared/lists.ts';
import { UsageError, wholeNumber } from './arguments.ts';

interface SimulateFlags {
  game: string;
  players: number;
  options: string;
  games: number;
  seed: string;
  json?: true;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new UsageError(`--options must be JSON or "random", not ${text}`);
  }
}

function optionsFrom(game: Game, { options, players }: SimulateFlags): unknown {
  const parsed = safeParse(game.optionsParser, options === 'random' ? {} : parseJson(options));
  if (!parsed.success) {
    throw new UsageError(malformed('badOptions', `--options ${options}`, parsed.error).message);
  }
  const limit = game.seatLimit(parsed.data);
  if (players > limit) throw new UsageError(`--players ${players}: ${game.id} seats 1 to ${limit}`);
  const refusal = game.judgeStart(parsed.data, players);
  if (refusal) throw new UsageError(`--players ${players}: ${refusal.message}`);
  return options === 'random' ? options : parsed.data;
}

function run(flags: SimulateFlags): void {
  const game = required(
    GAMES.find(({ id }) => id === flags.game),
    'game',
  );
  const { problems, ...report } = simulate({ ...flags, game, options: optionsFrom(game, flags) });
  for (const problem of problems) console.error(problem);
  const { games, wins, errors, stuck, digest } = report;
  const line = `${games} games: ${wins} won, ${errors} errors, ${stuck} stuck. Digest ${digest}`;
  console.log(flags.json ? JSON.stringify(report) : line);
  if (errors + stuck > 0) process.exitCode = 1;
}

export function simulateCommand(): Command {
  const ids = GAMES.map(({ id }) => id);
  return new Command('simulate')
    .description('let bots play, with no server')
    .addOption(new Option('--game <name>', 'the game to play').choices(ids).default('virus'))
    .option('--players <number>', 'seats at the table', wholeNumber(1, 99), 3)
    .option('--options <json>', 'the game’s options, or "random" to draw them for each game', '{}')
    .option('--games <number>', 'how many games', wholeNumber(1, 10_000_000), 200)
    .option('--seed <text>', 'the same seed plays the same games', '1')
    .option('--json', 'print one JSON object')
    .action(run);
}
