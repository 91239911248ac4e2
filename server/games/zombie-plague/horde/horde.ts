import type { Zombie } from '#shared/games/zombie-plague/board.ts';
import { nextAction, nextZombie } from '#shared/games/zombie-plague/horde/automatic.ts';
import { leftByHand } from '#shared/games/zombie-plague/horde/suggestion.ts';
import { bite } from '../combat/bites.ts';
import { boardSnapshot, makeFinal, type Play, zombieNamed } from '../engine/play.ts';
import { move } from '../map/movement.ts';

/** ZP-38: zombies act one at a time, so the one before loses what points it has left. */
export function takeUp(play: Play, id: string): Zombie {
  const { board } = play;
  const before = board.acting === id ? undefined : board.zombies[board.acting ?? ''];
  if (before) before.points = 0;
  board.acting = id;
  return zombieNamed(play, id);
}

export function acceptHorde(play: Play): void {
  const left = leftByHand(boardSnapshot(play));
  if (left) zombieNamed(play, left.id).points = 0;
  play.vault.hordeAccepted = true;
  makeFinal(play);
}

/** ZP-54: spends one action point of the horde's, and says whether there was one. */
export function moveAutomatically(play: Play): boolean {
  const board = boardSnapshot(play);
  const next = nextZombie(board);
  if (!next) return false;
  const [zombie, action] = [takeUp(play, next.id), nextAction(board, next)];
  if (action === 'hold') zombie.points = 0;
  else if (action === 'bite') bite(play, zombie);
  else move(play, zombie, [action]);
  return true;
}
