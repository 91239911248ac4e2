import { expect, test } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { playGame } from '#server/simulation/play-out.ts';
import { reportOf } from '#server/simulation/report.ts';
import { hintFor } from '#shared/games/virus/ai/hint.ts';
import { activeClues, isMatch } from '#shared/games/virus/ai/matches.ts';
import { Survey } from '#shared/games/virus/ai/survey.ts';
import { candidateRooms } from '#shared/games/virus/clues/clues.ts';
import { HIGHEST_CLUE } from '#shared/games/virus/content/clues.ts';
import { range } from '#shared/lists.ts';

function reportFor(players, options, games, game = virus) {
  const plan = { players, options: virus.optionsParser.parse(options), seed: 'guard' };
  const report = reportOf(range(games).map((number) => playGame(game, plan, number)));
  expect(report).toMatchObject({ errors: 0, stuck: 0 });
  return report;
}

// Each floor is the lower end of the level's band in docs/balance.md.
test.each([
  [1, 1, 40, 0.55],
  [3, 1, 24, 0.55],
  [2, 2, 30, 0.3],
])('%i bots win their share at level %i', (players, level, games, floor) => {
  expect(reportFor(players, { level }, games).winRate).toBeGreaterThanOrEqual(floor);
});

test.each(['reboot', 'saveTheChild', 'captive'])('bots win some games of %s', (scenario) => {
  expect(reportFor(2, { [scenario]: true }, 6).wins).toBeGreaterThan(0);
});

test('VV-6 both sides win some games with a Boss player', () => {
  const { wins, opponent } = reportFor(3, { bossPlayers: 1 }, 12);
  expect([wins > 0, opponent.wins > 0]).toEqual([true, true]);
});

test('V-76 both sides win some spy games', () => {
  const { wins, opponent } = reportFor(3, { spy: true }, 16);
  expect([wins > 0, opponent.wins > 0]).toEqual([true, true]);
});

test('a player who only ever follows the hints is never refused, and wins as the bots do', () => {
  const bot = (board, view, { now }) => hintFor(board, view, now)?.command;
  expect(reportFor(1, {}, 40, { ...virus, bot }).winRate).toBeGreaterThanOrEqual(0.5);
});

test('V-71 the planner and the rules agree on every clue, on the boards of played games', () => {
  const boards = [];
  const outcome = (state) => {
    if (state.board.ending) boards.push(JSON.parse(JSON.stringify(state.board)));
    return virus.outcome(state);
  };
  reportFor(4, { level: 2 }, 4, { ...virus, outcome });
  expect(boards.length).toBeGreaterThanOrEqual(4);
  for (const board of boards) {
    const survey = new Survey(board, board.heroes[0]);
    for (const clue of range(HIGHEST_CLUE + 1).slice(1)) {
      const clues = activeClues(survey, [clue]);
      const cells = survey.rooms.filter((room) => clues.length > 0 && isMatch(room, clues));
      expect(cells.map(({ cell }) => cell)).toEqual(candidateRooms(board, [clue]));
    }
  }
});
