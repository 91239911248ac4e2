import type { Hero } from '#shared/games/virus/board.ts';
import { engagementsOf, roundOf } from '#shared/games/virus/combat/combat.ts';
import { roomAt } from '#shared/games/virus/map/map.ts';
import { fromLead, heroesInside } from '#shared/games/virus/map/occupants.ts';
import { GOODS, type HeroStatus } from '#shared/games/virus/vocabulary.ts';
import { reviewToken } from '../clues/antidote.ts';
import { loseHiddenClues } from '../clues/claims.ts';
import { closeRound, withdrawThrow } from '../combat/pieces.ts';
import { loseCubes, returnGoods } from '../economy/stock.ts';
import type { Play } from '../engine/play.ts';

/** Ends what a hero's last throw won (V-42, V-45). */
export function forgetThrow(hero: Hero): void {
  if (hero.dodged.length > 0) hero.dodged = [];
  hero.covered = false;
  delete hero.jointMark;
}

/** What stops holding when a hero is no longer in their room (V-23, V-42, V-46, V-67). */
export function vacateRoom(play: Play, hero: Hero): void {
  const room = roomAt(play.board, hero.cell);
  room.armed += room.planted[hero.seat] ?? 0;
  delete room.planted[hero.seat];
  for (const duel of play.board.duels) {
    if (duel.attacker === hero.seat && duel.engaged) duel.leftBehind = true;
    if (duel.target === hero.seat) delete duel.leftBehind;
  }
  for (const duel of engagementsOf(play.board, hero)) duel.engaged = false;
  hero.holdsExit = false;
  forgetThrow(hero);
}

/** V-64: to the previous seat whose hero is inside. */
export function passLead(play: Play): void {
  const next = fromLead(play.board).findLast((hero) => hero.status === 'inside');
  if (next) play.board.lead = next.seat;
}

/** V-49 */
function dropEverything(play: Play, hero: Hero): void {
  const round = roundOf(play.board, hero.seat);
  if (round?.spender === hero.seat) closeRound(play, round);
  else if (round) withdrawThrow(play, round, hero);
  for (const good of GOODS) returnGoods(play, hero, good, hero.stock[good]);
  loseCubes(hero, hero.stock.cube);
  if (play.board.antidote.carrier === hero.seat) {
    play.board.antidote = { cell: hero.cell };
    play.tell({ type: 'antidoteDropped', cell: hero.cell });
  }
}

export function takeOut(play: Play, hero: Hero, status: Exclude<HeroStatus, 'inside'>): void {
  hero.status = status;
  hero.outOnTurn = play.board.turn;
  play.tell({ type: 'heroOut', seat: hero.seat, status });
  play.rules.onHeroOut(play, hero);
  if (status !== 'left') dropEverything(play, hero);
  loseHiddenClues(play, hero.seat);
  reviewToken(play);
  if (status === 'dead') play.vault.unchecked.push(hero.seat);
  vacateRoom(play, hero);
  if (play.board.lead === hero.seat && heroesInside(play.board).length > 0) {
    passLead(play);
    play.tell({ type: 'leadPassed', seat: play.board.lead });
  }
}

/** V-31 */
export function loseLateHeroes(play: Play): void {
  for (const hero of heroesInside(play.board)) {
    if (hero.lastTurn <= play.board.turn) takeOut(play, hero, 'lost');
  }
}
