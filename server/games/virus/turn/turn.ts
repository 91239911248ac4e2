import { COUNTDOWN_MS } from '#shared/games/virus/limits.ts';
import { fromLead, heroesInside } from '#shared/games/virus/map/occupants.ts';
import { effect } from '#shared/games/virus/turn/effects.ts';
import { ask, boardSnapshot, doNext, type Play } from '../engine/play.ts';
import { forgetThrow, passLead } from '../heroes/heroes.ts';
import { hazardsAtClockStart } from '../map/hazards.ts';
import type { Step } from '../state.ts';
import { endGame, endingOf, isClosing } from './ending.ts';

/** V-15 */
export function readyCheck(play: Play): void {
  play.board.phase = 'ready';
  for (const { seat } of heroesInside(play.board)) {
    ask(play, seat, { kind: 'ready', about: {}, options: [{}], suggested: 0 });
  }
  doNext(play, { step: 'countDown' });
}

export function countDown({ board, vault, now }: Play): void {
  board.phase = 'countdown';
  board.clockStartsAt = now + COUNTDOWN_MS;
  board.clockEndsAt = board.clockStartsAt + (board.seconds + effect(board, 'seconds')) * 1000;
  vault.accepting = [];
}

export function startClock(play: Play): void {
  play.board.phase = 'realTime';
  play.tell({ type: 'clockStarted' });
  hazardsAtClockStart(play);
}

/** V-16: from here on only throws already made, and cards already drawn, can be finished. */
export function endClock(play: Play): void {
  const { board } = play;
  board.phase = 'overtime';
  board.clockEndsAt = Math.min(board.clockEndsAt, play.now);
  for (const hero of board.heroes) {
    hero.holdsExit = false;
    hero.justDrawn.length = 0;
  }
  for (const round of Object.values(board.rounds)) delete round.joinUntil;
  play.tell({ type: 'clockEnded' });
}

/** V-51, then the turn end: everything from one clock to the next turn, in its order. */
export function beginSlowPhase(play: Play): void {
  play.board.phase = 'slow';
  const inCombat = Object.values(boardSnapshot(play).creatures).filter(
    ({ foe }) => foe !== undefined,
  );
  doNext(
    play,
    { step: 'adrenalineCrash' },
    { step: 'settleDuels' },
    { step: 'finalAttacks', attackers: inCombat.map(({ id }) => id) },
    { step: 'checkInfection' },
    ...fromLead(play.board).map(({ seat }): Step => ({ step: 'offerClover', seat })),
    { step: 'beginMarch' },
    { step: 'beginPowers' },
    { step: 'beginBreeding' },
    { step: 'beginTurnEnd' },
    { step: 'offerWoundRedraws' },
    { step: 'bleed' },
    { step: 'openShop' },
    { step: 'loseLateHeroes' },
    { step: 'recover' },
    { step: 'nextTurn' },
  );
}

export function beginTurnEnd(play: Play): void {
  play.board.phase = 'turnEnd';
}

/** V-12, V-64, V-77 */
export function nextTurn(play: Play): void {
  const { board } = play;
  if (isClosing(play)) {
    endGame(play, endingOf(board));
    return;
  }
  passLead(play);
  board.turn += 1;
  board.phase = 'event';
  delete board.event;
  for (const hero of board.heroes) {
    Object.assign(hero, { lateStart: 0, done: false, adrenalineUsed: 0, threwIn: [] });
    forgetThrow(hero);
  }
  play.vault.accepting = [];
  play.tell({ type: 'turnBegan', turn: board.turn, lead: board.lead });
  play.rules.onNewTurn(play);
  // Behind whatever a variant has put first.
  if (play.rules.hasEvent(board)) play.vault.agenda.push({ step: 'drawEvent' });
  play.vault.agenda.push({ step: 'readyCheck' });
}
