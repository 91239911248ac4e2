import { expect, test } from 'vitest';
import { openStream, seedFrom } from '#server/table/engine/random.ts';
import { awaitedSeat } from '#shared/games/necro-virus/figures.ts';
import { count, range } from '#shared/lists.ts';
import { TestGame } from '../support/game.ts';
import { randomCommands } from '../support/random-commands.ts';

const GAMES = Number(process.env.STRENGTH_GAMES ?? 30);

test.each(['beginning', 'airdrop', 'turf'])(
  'a bot beats random legal play at least 9 times in 10 in %s',
  (mission) => {
    const wins = count(range(GAMES), (number) => {
      const [seed, botSeat] = [`strength ${number}`, number % 2];
      const [game, random] = [
        TestGame.start(2, { mission }, seed),
        openStream(seedFrom(seed), 'play', {}),
      ];
      while (!game.playOn(({ board }) => awaitedSeat(board) !== botSeat).board.ending)
        game.send(
          randomCommands(game.board, 1 - botSeat, random).find((command) => !game.refusal(command)),
        );
      return game.board.ending.winners.join() === `${botSeat}`;
    });
    if (process.env.STRENGTH_GAMES) console.log(mission, wins);
    expect(wins).toBeGreaterThanOrEqual(GAMES * 0.9);
  },
  300_000,
);
