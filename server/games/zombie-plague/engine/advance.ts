import type { Steps } from '#server/table/engine/steps.ts';
import type { Board } from '#shared/games/zombie-plague/board.ts';
import {
  actingHuman,
  awaitedSeats,
  livingHumans,
  weaponsOf,
} from '#shared/games/zombie-plague/figures.ts';
import { isCarOverrun } from '#shared/games/zombie-plague/horde/groups.ts';
import { placesOnEdge, suggestedPlace } from '#shared/games/zombie-plague/map/placing.ts';
import { moveAutomatically } from '../horde/horde.ts';
import { overrunCar } from '../map/car.ts';
import { beginArriving, beginSpawning, callNextHuman, placeZombie } from '../map/placing.ts';
import { checkEnding } from '../turn/ending.ts';
import { nextTurn, wakeZombies } from '../turn/turns.ts';
import { ask, boardSnapshot, type Play } from './play.ts';

function isAutomatic({ board, vault }: Play): boolean {
  return board.mover === undefined || vault.hordeAccepted;
}

function goOnSpawning(play: Play, board: Board): boolean {
  if (board.zombiesToPlace > 0 && placesOnEdge(board).length > 0) {
    if (!isAutomatic(play)) return false;
    placeZombie(play, suggestedPlace(board));
  } else if (board.round === 0) beginArriving(play);
  else {
    Object.assign(play.board, { edges: [], zombiesToPlace: 0 });
    const horde = Object.values(play.board.zombies).filter(({ seat }) => seat === undefined);
    wakeZombies(play, horde);
  }
  return true;
}

/** A turn with no points left stays open only while there is something to take back. */
function isTurnOver(play: Play, board: Board): boolean {
  if (board.phase === 'humans') {
    const human = actingHuman(board);
    return !human || (human.points === 0 && board.undoable === 0);
  }
  const isSpent = Object.values(board.zombies).every(({ points }) => points === 0);
  return isSpent && (board.undoable === 0 || isAutomatic(play));
}

/** Does the next thing that needs no player, and says whether there was one. */
function goOn(play: Play, board: Board): boolean {
  if (board.phase === 'spawning') return goOnSpawning(play, board);
  if (board.phase === 'ordering') {
    if (awaitedSeats(board).length > 0) return false;
    beginSpawning(play, 1);
  } else if (board.phase === 'arriving') {
    if (callNextHuman(play)) return false;
    play.board.edges = [];
    nextTurn(play);
  } else if (isTurnOver(play, board)) nextTurn(play);
  else return board.phase === 'zombies' && isAutomatic(play) && moveAutomatically(play);
  return true;
}

/** Runs on until a player is needed. Between steps it settles the rules that hold "at once". */
export function* advance(play: Play): Steps {
  for (;;) {
    checkEnding(play);
    const board = boardSnapshot(play);
    if (board.ending || board.prompt) return;
    const overladen = livingHumans(board).find((human) => weaponsOf(human).length > 1);
    // A rider that turned before the horde had its points would get them too (ZP-41).
    if (board.phase !== 'spawning' && isCarOverrun(board)) overrunCar(play);
    else if (overladen) ask(play, { kind: 'discard', seat: overladen.seat, human: overladen.id });
    else if (!goOn(play, board)) return;
    yield;
  }
}
