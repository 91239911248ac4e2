import { expect } from 'vitest';
import { A, B, eventNamed, position } from '../support/scenario.ts';
import { playAccepted, playTo, send, suggestion } from '../support/served.ts';
import { CLUE, claim, share } from '../support/spy.ts';

const MAP = '[red A B]-[ ]-[ ]-[blue] [C dog] [boss]';

/**
 * Turn 2 of a spy game with no spy, where B, who leads, is looking at the event.
 * `buried` reorders the cards that the turn will not draw.
 */
export function dealt({
  roles = ['loyal', 'loyal', 'loyal'],
  clues = [CLUE.BESIDE_BLUE, CLUE.EAST],
  event = 'Power Dip',
  buried = (deck) => deck,
  ...decks
}) {
  return position(MAP, {
    roles,
    turn: 2,
    events: [eventNamed(event)],
    A: { hidden: [CLUE.EMPTY] },
    B: { hidden: [clues[0]] },
    C: { hidden: [clues[1]] },
    board: { lead: B },
    bosses: ['swift'],
    ...decks,
  }).arrange(({ vault }) => {
    vault.roomDeck.unshift(...buried(vault.roomDeck.splice(0, 10)));
    vault.clueDeck = buried(vault.clueDeck);
  });
}

/** A whole turn, with a rejected event, a claim, a suspicion, a call, refusals, a wound, a pause, chat and rejoins. */
export async function aTurn(table, claimed = CLUE.BESIDE_BLUE) {
  const { players, rejoinAll } = table;
  await rejoinAll();
  const redraw = players[B].seat.view.prompt.options.findIndex((option) => option.redraw);
  await send(players[A], suggestion(players[B]));
  await playAccepted(players[B], { ...suggestion(players[B]), option: redraw });
  await playTo(table, 'realTime');

  await playAccepted(players[B], claim(1, claimed));
  const refusals = [];
  for (const guess of [share(1), claim(2, CLUE.EAST), 'takeAntidote'])
    refusals.push((await send(players[A], guess)).code);
  expect(refusals).toEqual(['noHiddenClue', 'noHiddenClue', 'noAntidoteHere']);
  await playAccepted(players[A], { type: 'move', to: '2,1' });
  await playAccepted(players[A], { type: 'suspect', seat: B });
  await playAccepted(players[B], { type: 'ping', cell: '1,1', purpose: 'help' });
  await players[B].say('Trust me');
  await players[A].ask('pause');
  await rejoinAll();
  await players[A].ask('resume');
  await playTo(table, 'ready');
  await rejoinAll();
}
