// A thread of `simulate`. It is sent the number of a game, and answers with its record.
import { parentPort, workerData } from 'node:worker_threads';
import { GAMES } from '#server/games/index.ts';
import { required } from '#shared/lists.ts';
import { type Plan, playGame } from './play-out.ts';

const plan = workerData as Plan & { game: string };
const game = required(
  GAMES.find(({ id }) => id === plan.game),
  'game',
);

parentPort?.on('message', (number: number) =>
  parentPort?.postMessage(playGame(game, plan, number)),
);
