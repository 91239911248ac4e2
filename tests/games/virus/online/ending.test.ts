import { expect, test } from 'vitest';
import { hasWon } from '#shared/games/virus/turn/victory.ts';
import { A, B, C, scenario } from '../support/scenario.ts';
import { playAccepted, served } from '../support/served.ts';
import { CLUE } from '../support/spy.ts';

const INFECTED = { faceUp: false, infected: true };

/** The spy has left with the antidote. The game ends when hero A, who is infected, leaves too. */
function lastMove() {
  return scenario('[start A B C antidote]', {
    roles: ['loyal', 'spy', 'loyal'],
    A: { wounds: [INFECTED] },
    B: { wounds: [{ faceUp: false }], hidden: [{ clue: CLUE.EAST, claim: CLUE.WEST }] },
    C: { wounds: [{}, INFECTED] },
    board: { wayOpen: true },
  })
    .send(B, 'takeAntidote')
    .send(B, 'leave')
    .send(C, 'leave');
}

function endingOn({ table, board, facts, messages }) {
  const log = messages.find(({ type }) => type === 'log').message;
  return {
    status: table.status,
    roles: board.heroes.map(({ role }) => role),
    infection: board.heroes.map(({ wounds }) => wounds.map(({ infected }) => infected)),
    winners: board.heroes.map(({ seat }) => seat).filter((seat) => hasWon(board, seat)),
    clues: board.hiddenClues.map(({ clue }) => clue),
    announced: [...log, ...facts].filter(({ type }) => type === 'ended'),
  };
}

const ENDING = {
  status: 'ended',
  roles: ['loyal', 'spy', 'loyal'],
  infection: [[true], [false], [false, true]],
  winners: [B],
  clues: [CLUE.EAST],
  announced: [{ type: 'ended', ending: 'escaped', winner: 'spy' }],
};

/** The game ends, with the given steps of joining on either side of that. */
const MOMENTS = {
  'just before it ends': async ({ reserve, enter, end }) => {
    const joined = await enter(await reserve());
    await end();
    return joined;
  },
  'with a reservation from before it ended': async ({ reserve, enter, end }) => {
    const reservation = await reserve();
    await end();
    return enter(reservation);
  },
  'between the two halves of its handshake': async ({ reserve, enter, end }) =>
    enter(await reserve(), end),
  'just after it has ended': async ({ reserve, enter, end }) => {
    await end();
    return enter(await reserve());
  },
};

test.for(
  Object.keys(MOMENTS).flatMap((moment) => ['player', 'spectator'].map((who) => [who, moment])),
)('a %s who joins %s sees the ending that everyone sees, announced once', async ([who, moment]) => {
  const { server, id, tokens, players, spectator } = await served(lastMove());
  await players[C].drop(players[A]);
  const token = who === 'player' ? tokens[C] : undefined;
  const joined = await MOMENTS[moment]({
    reserve: async () => (await server.post(`/api/tables/${id}/connections`, { token })).body,
    enter: (reservation, meanwhile) => server.enter(reservation, meanwhile),
    end: () => playAccepted(players[A], 'leave'),
  });

  for (const screen of [players[A], players[B], spectator, joined]) {
    await screen.clock();
    expect(endingOn(screen)).toEqual(ENDING);
    expect(screen.board).toEqual(players[A].board);
  }
});

test('the ending is the same once the server has been restarted', async () => {
  const { server, id, tokens, players } = await served(lastMove());
  await playAccepted(players[A], 'leave');
  expect(endingOn(await (await server.restart()).connect(id, tokens[C]))).toEqual(ENDING);
});
