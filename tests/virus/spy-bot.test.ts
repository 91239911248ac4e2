import { expect, test } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { simulate } from '#server/table/simulation.ts';
import { distinct } from '#shared/lists.ts';
import { candidateRooms } from '#shared/virus/clues.ts';
import { CLUE_NUMBERS } from '#shared/virus/content/clues.ts';
import { A, B, scenario } from '#tests/support/virus/scenario.ts';
import { CLUE, claim, honest } from '#tests/support/virus/spy.ts';

const { EAST, TWO_OPENINGS, WINGS } = CLUE;
const ROW = '[red A B]-[ ]-[ ]-[blue]';
const OPEN = { board: { wayOpen: true } };

/** What the bot does as hero A, in this role. */
function botAs(role, map, settings, first = (game) => game) {
  const { board, view } = first(scenario(map, { roles: [role, 'loyal'], ...settings })).seenBy(A);
  return { board, command: virus.bot(board, view) };
}

test.each([2, 3, 4])('V-72 bots play spy games of %i heroes to their end', (players) => {
  const options = virus.optionsParser.parse({ spy: true });
  const report = simulate({ game: virus, players, options, games: 3, seed: 'spy' });
  expect(report).toMatchObject({ games: 3, errors: 0, stuck: 0, problems: [] });
});

test('V-73 a loyal bot claims what it holds, one card after another', () => {
  const { command } = botAs('loyal', ROW, { A: { hidden: [honest(EAST), WINGS] } });
  expect(command).toEqual(claim(1, WINGS));
});

test('V-73 a spy bot claims as promptly, with a lie that some room matches', () => {
  const settings = { A: { hidden: [TWO_OPENINGS] }, B: { hidden: [honest(WINGS)] } };
  const { board, command } = botAs('spy', ROW, settings);
  expect(command).toMatchObject({ type: 'claim', card: 0 });
  expect([TWO_OPENINGS, WINGS]).not.toContain(command.clue);
  expect(candidateRooms(board, [WINGS, command.clue])).not.toEqual([]);
});

test.each([
  ['some lie fits a room', WINGS],
  ['none does', CLUE.WEST],
])('V-73 a spy bot’s claim says nothing of the card that it holds, when %s', (_, other) => {
  const claimed = (held, turn) =>
    botAs('spy', ROW, { turn, A: { hidden: [held] }, B: { hidden: [honest(other)] } }).command.clue;
  const claims = CLUE_NUMBERS.filter((held) => held !== other).map((held) => claimed(held, 1));
  expect(distinct(claims)).toEqual([expect.any(Number)]);
  expect(claimed(EAST, 2)).not.toBe(claimed(EAST, 1));
});

test('V-75 a bot heads for a token that rests on claims', () => {
  const settings = { ...OPEN, B: { hidden: [{ clue: EAST, claim: CLUE.BESIDE_BLUE }] } };
  expect(botAs('loyal', ROW, settings).command).toEqual({ type: 'move', to: '2,1' });
});

test('V-76 a loyal bot follows the antidote out', () => {
  const carriedOut = (game) => game.send(B, 'takeAntidote').send(B, 'leave');
  const { command } = botAs('loyal', '[start A B antidote]', OPEN, carriedOut);
  expect(command).toEqual({ type: 'leave' });
});

test('V-76 a spy bot leaves without the antidote in the last two turns', () => {
  const leaves = (role, turn) =>
    botAs(role, '[start A B]-', { ...OPEN, turn }).command.type === 'leave';
  expect([leaves('spy', 7), leaves('spy', 8), leaves('loyal', 8)]).toEqual([false, true, false]);
});
