import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import { safeParse } from 'zod/mini';
import { GAMES } from '#server/games/index.ts';
import type { GameRecord } from '#server/simulation/play-out.ts';
import { playAll } from '#server/simulation/pool.ts';
import { isTeamWin, reportOf, timingOf } from '#server/simulation/report.ts';
import { reportText } from '#server/simulation/text.ts';
import { openStream, seedFrom } from '#server/table/engine/random.ts';
import type { Game } from '#server/table/game.ts';
import { malformed } from '#server/table/malformed.ts';
import { whyCannotStart } from '#server/table/seats/sides.ts';
import { count, required } from '#shared/lists.ts';
import { UsageError, wholeNumber } from './arguments.ts';

const PROBLEMS_SHOWN = 5;

interface SimulateFlags {
  game: string;
  players: number;
  options: string;
  games: number;
  seed: string;
  cores: number;
  timing?: true;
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
  const sample = (): unknown => game.randomOptions(players, openStream(seedFrom(''), '', {}));
  const parsed = safeParse(
    game.optionsParser,
    options === 'random' ? sample() : parseJson(options),
  );
  if (!parsed.success) {
    throw new UsageError(malformed('badOptions', `--options ${options}`, parsed.error).message);
  }
  const settled = game.optionsAtStart?.(parsed.data, players) ?? parsed.data;
  const { fewest, most } = game.seating(settled);
  if (players > most)
    throw new UsageError(`--players ${players}: ${game.id} seats ${fewest} to ${most}`);
  const refusal = whyCannotStart(game, { options: settled }, players);
  if (refusal) throw new UsageError(`--players ${players}: ${refusal.message}`);
  return options === 'random' ? options : parsed.data;
}

/** On standard error: one line that is rewritten at a terminal, and elsewhere a line now and then. */
function progressShower(games: number): (records: readonly GameRecord[]) => void {
  const { stderr } = process;
  const every = stderr.isTTY ? 100 : 10_000;
  let shown = performance.now();
  return (records) => {
    if (stderr.isTTY && records.length === games) stderr.write('\r\x1b[K');
    if (performance.now() - shown < every || records.length === games) return;
    shown = performance.now();
    const line = `Played ${records.length} of ${games} games, ${count(records, isTeamWin)} won`;
    stderr.write(stderr.isTTY ? `\r${line}` : `${line}\n`);
  };
}

async function run(flags: SimulateFlags, workerFile: URL): Promise<void> {
  const game = required(
    GAMES.find(({ id }) => id === flags.game),
    'game',
  );
  const records: GameRecord[] = [];
  const showProgress = progressShower(flags.games);
  await playAll(workerFile, { ...flags, options: optionsFrom(game, flags) }, (record) => {
    records.push(flags.timing ? record : { ...record, decisions: [] });
    showProgress(records);
  });
  const failures = records.filter(({ outcome }) => !outcome);
  for (const { number, error } of failures.slice(0, PROBLEMS_SHOWN))
    console.error(`Game ${number + 1} ${error ? `failed: ${error}` : 'got stuck.'}`);
  const [report, timing] = [reportOf(records), flags.timing && timingOf(records)];
  console.log(flags.json ? JSON.stringify({ ...report, timing }) : reportText(report, timing));
  if (failures.length > 0) process.exitCode = 1;
}

export function simulateCommand(workerFile: URL): Command {
  const ids = GAMES.map(({ id }) => id);
  return new Command('simulate')
    .description('let bots play, with no server')
    .addOption(new Option('--game <name>', 'the game to play').choices(ids).default('virus'))
    .option('--players <number>', 'seats at the table', wholeNumber(1, 99), 3)
    .option('--options <json>', 'the game’s options, or "random" to draw them for each game', '{}')
    .option('--games <number>', 'how many games', wholeNumber(1, 10_000_000), 200)
    .option('--seed <text>', 'the same seed plays the same games', '1')
    .option(
      '--cores <number>',
      'how many games to play at once',
      wholeNumber(1, 1024),
      availableParallelism(),
    )
    .option('--timing', 'also report how fast the games and the bots were')
    .option('--json', 'print one JSON object')
    .action((flags: SimulateFlags) => run(flags, workerFile));
}
