import { expect, test } from 'vitest';
import { virus } from '#server/games/virus/game.ts';
import { candidateRooms } from '#shared/games/virus/clues/clues.ts';
import { CLUE_NUMBERS } from '#shared/games/virus/content/clues.ts';
import { distinct } from '#shared/lists.ts';
import { botAt, botMove, botPlays, typesOf } from '../support/bot.ts';
import { A, afterClock, B, C, eventNamed, position, scenario } from '../support/scenario.ts';
import { CLUE, claim, honest, share, trust } from '../support/spy.ts';

const { EAST, TWO_OPENINGS, WINGS } = CLUE;
const ROW = '[red A B]-[ ]-[ ]-[blue]';
const OPEN = { board: { wayOpen: true } };

/** What the bot does as hero A, in this role. */
function botAs(role, map, settings, first = (game) => game) {
  const { board, view } = first(scenario(map, { roles: [role, 'loyal'], ...settings })).seenBy(A);
  return { board, command: botMove(board, view) };
}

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

test('V-76 a spy bot runs for the way out near the end, or when it is badly hurt', () => {
  const leaves = (role, turn, wounds = 0) =>
    botAs(role, '[start A B]-', { ...OPEN, turn, A: { wounds } }).command.type === 'leave';
  expect([leaves('spy', 6), leaves('spy', 8), leaves('spy', 3, 5)]).toEqual([false, true, true]);
  expect([leaves('loyal', 8), leaves('loyal', 3, 5)]).toEqual([false, false]);
});

test.each([2, 8])('V-72 on turn %i a spy bot says what a hero would, and takes as long', (turn) => {
  const shown = (role) => {
    const game = scenario('[start A B]-[red]-', { ...OPEN, turn, roles: [role, 'loyal'] });
    return [botAt(game, A, { people: [B] }), virus.botPause(game.board, A, game.now)];
  };
  expect(shown('spy')).toEqual(shown('loyal'));
  expect(shown('spy')[0]).toMatchObject({ type: 'ping', purpose: 'labs' });
});

test('V-13 as the Lead a spy bot keeps the event that a hero would redraw', () => {
  const redraws = (role) => {
    const settings = {
      turn: 2,
      roles: [role, 'loyal', 'loyal'],
      events: [eventNamed('Grasping Hands')],
    };
    const game = position('[A B C]', settings);
    return game.prompt(A).options[botAt(game, A, { standIn: true }).option].redraw;
  };
  expect([redraws('loyal'), redraws('spy')]).toEqual([true, false]);
});

test('V-53 as the Lead a spy bot breaks a tie toward another hero, and a hero away from a speed room', () => {
  const step = (role) => {
    const game = afterClock('[A]-[red]-[zombie]-[red plus1]-[B]', { roles: [role, 'loyal'] });
    return game.prompt(A).options[botAt(game, A, { standIn: true }).option].cell;
  };
  expect([step('loyal'), step('spy')]).toEqual(['2,1', '4,1']);
});

/** B has been caught in a lie, and now says that the antidote is beside the blue room. C knows better. */
function afterALie() {
  const settings = {
    ...OPEN,
    spy: true,
    B: { hidden: [{ clue: EAST, claim: CLUE.WEST }, TWO_OPENINGS] },
    C: { hidden: [CLUE.BESIDE_RED] },
  };
  return scenario('[red B C]-[ ]-[A]-[blue]', settings)
    .send(B, share(0))
    .send(B, claim(1, CLUE.BESIDE_BLUE));
}

test('V-75 a loyal bot does not take a token that rests on a proven liar’s word, and says why', () => {
  const game = afterALie();
  expect(game.board.antidote).toEqual({ cell: '3,1' });
  const suspicion = botAt(game, A, { people: [C] });
  expect(suspicion).toEqual({ type: 'suspect', seat: B });
  expect(botAt(game.send(A, suspicion), A, { people: [C] })).toMatchObject({
    type: 'ping',
    purpose: 'doubt',
  });
  expect(typesOf(botPlays(game, A))).not.toContain('takeAntidote');
});

test('V-75 it moves the token to where the other claims put it', () => {
  const game = afterALie().send(C, claim(2, CLUE.BESIDE_RED));
  expect(botAt(game, A)).toEqual(trust([2], '2,1'));
});

test('V-75 of two claims that cannot both hold, it trusts its own', () => {
  const settings = {
    spy: true,
    A: { hidden: [CLUE.BESIDE_RED] },
    B: { hidden: [honest(CLUE.WEST), honest(CLUE.BESIDE_BLUE)] },
  };
  const game = scenario(ROW, settings).send(A, claim(0, CLUE.BESIDE_RED));
  expect(botAt(game, A)).toEqual(trust([0], '2,1'));
});
