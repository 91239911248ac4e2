import type { Activation, Survivor } from '#shared/games/necro-virus/board.ts';
import { survivorNamed } from '#shared/games/necro-virus/figures.ts';
import { activationOf } from '#shared/games/necro-virus/survivors/activation.ts';
import { closingOf } from '#shared/games/necro-virus/survivors/detection.ts';
import { required } from '#shared/lists.ts';
import { setDetected } from '../engine/figures.ts';
import type { Play } from '../engine/play.ts';
import { roll, view } from '../engine/play.ts';

export function rollForDetection(play: Play, survivor: Survivor, needed: number): void {
  const [die, was] = [roll(play), survivor.detected];
  survivor.detected = die < needed;
  play.tell({
    type: 'sensed',
    survivor: survivor.id,
    tile: survivor.tile,
    detected: survivor.detected,
    was,
    roll: die,
    needed,
  });
}

/** Closes an activation, or gives an idle one (NV-19, NV-27). */
export function rest(play: Play, id: string | undefined): void {
  const board = view(play);
  const [seen, survivor] = [survivorNamed(board, id), survivorNamed(play.board, id)];
  if (!seen || !survivor || seen.done) return;
  const closing = closingOf(board, seen, activationOf(board, seen));
  if (typeof closing === 'number') rollForDetection(play, survivor, closing);
  else setDetected(play, survivor, closing);
  Object.assign(survivor, { done: true, points: 0 });
  if (board.activation?.survivor === id) delete play.board.activation;
}

/** Starting one activation ends the one before. */
export function activate(play: Play, id: string): [Survivor, Activation] {
  if (play.board.activation?.survivor !== id) {
    rest(play, play.board.activation?.survivor);
    const board = view(play);
    play.board.activation = activationOf(board, required(survivorNamed(board, id), 'survivor'));
  }
  return [
    required(survivorNamed(play.board, id), 'survivor'),
    required(play.board.activation, 'activation'),
  ];
}

/** As a noisy attack does (NV-28). */
export function expose(play: Play, survivor: Survivor, activation: Activation): void {
  activation.exposed = true;
  setDetected(play, survivor, true);
}
