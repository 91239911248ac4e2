import { snapshotOf } from '#server/table/engine/draft.ts';
import type { Steps } from '#server/table/engine/steps.ts';
import { survivorsOf } from '#shared/games/necro-virus/figures.ts';
import { required } from '#shared/lists.ts';
import { feed, hunt, lurch } from '../horde/phase.ts';
import type { Step, StepOf } from '../state.ts';
import { cross, walk } from '../survivors/movement.ts';
import { chooseSupplies, recruit, scrounge } from '../survivors/scrounging.ts';
import { end } from '../turn/ending.ts';
import { drawEvent, eat, placeZombie, reset, wander } from '../turn/events.ts';
import {
  beginRound,
  beginTurn,
  beginZombiePhase,
  endRound,
  endTurn,
  pickStart,
} from '../turn/rounds.ts';
import { drive, land } from '../vehicles/driving.ts';
import { closeRooms } from './figures.ts';
import type { Play } from './play.ts';
import { next, view } from './play.ts';

const STEPS: { [Name in Exclude<Step['do'], 'act'>]: (play: Play, step: StepOf<Name>) => void } = {
  place: (play, { seat }) => placeZombie(play, seat),
  start: (play, { seat }) => pickStart(play, seat),
  round: beginRound,
  event: drawEvent,
  wander,
  eat: (play, { seat }) => eat(play, seat),
  reset: (play, { seat }) => reset(play, seat),
  turn: (play, { seat }) => beginTurn(play, seat),
  walk: (play, { move }) => walk(play, move),
  cross: (play, { action }) => cross(play, action),
  drive: (play, { survivor, path }) => drive(play, survivor, path),
  throw: land,
  scrounge,
  supplies: (play, { count }) => chooseSupplies(play, count),
  recruit,
  zombies: beginZombiePhase,
  hunt: (play, { seat }) => hunt(play, seat),
  lurch,
  bite: feed,
  endRound,
};

/** NV-12. With re-entry, there is somebody to come for as long as the deck lasts. */
function isWipedOut({ board, vault }: Play): boolean {
  return (
    board.phase !== 'setup' &&
    board.survivors.length === 0 &&
    !(board.withReentry && vault.survivors.length > 0)
  );
}

/** Runs the agenda until the game ends, or waits for a player. */
export function* advance(play: Play): Steps {
  const { board, vault } = play;
  while (!board.ending && !board.prompt) {
    closeRooms(play);
    if (isWipedOut(play)) {
      end(play, 'wipedOut');
      return;
    }
    const [first, ...rest] = snapshotOf(vault.agenda);
    const step = required(first, 'step');
    if (step.do === 'act' && board.mover !== undefined) {
      if (survivorsOf(view(play), board.mover).length > 0) return;
      endTurn(play);
    }
    vault.agenda = rest;
    if (step.do !== 'act') (STEPS[step.do] as (play: Play, step: Step) => void)(play, step);
    if (board.prompt) next(play, step);
    yield;
  }
}
