import type { Hero } from '#shared/games/virus/board.ts';
import type { CommandOf } from '#shared/games/virus/commands.ts';
import { AMMO_BULLETS, MOST_NET_CARDS } from '#shared/games/virus/limits.ts';
import { roomAt } from '#shared/games/virus/map/map.ts';
import { stationIn } from '#shared/games/virus/map/room-legality.ts';
import { required } from '#shared/lists.ts';
import { takeAdvantage } from '../economy/advantages.ts';
import { gainGoods } from '../economy/stock.ts';
import type { Play } from '../engine/play.ts';
import { drawRooms } from './building.ts';

const NET_CARDS = 2;

/** V-19 */
export function search(play: Play, hero: Hero): void {
  roomAt(play.board, hero.cell).searchedBy = hero.seat;
  play.tell({ type: 'searched', seat: hero.seat, cell: hero.cell });
}

/** A face-down deep wound is treated first: it is the one that makes bleeding infectious (V-58). */
function giveFirstAid(hero: Hero): void {
  const deep = hero.wounds.filter((wound) => wound.deep);
  required(deep.find((wound) => !wound.faceUp) ?? deep[0], 'deep wound').deep = false;
}

function drawFromNet(play: Play, hero: Hero, wanted: number): void {
  const cards = drawRooms(play, wanted);
  hero.netCards.push(...cards);
  hero.justDrawn.push(...cards.map(({ id }) => id));
}

/** V-30 */
export function redrawNetCard(
  play: Play,
  hero: Hero,
  { card, flip }: CommandOf<'redrawNetCard'>,
): void {
  takeAdvantage(play, hero, 'redraw', flip);
  const index = hero.netCards.findIndex(({ id }) => id === card);
  play.vault.roomDeck.unshift(...hero.netCards.splice(index, 1));
  hero.justDrawn = hero.justDrawn.filter((id) => id !== card);
  drawFromNet(play, hero, 1);
}

/** V-24, V-67 */
export function activate(play: Play, hero: Hero): void {
  const room = roomAt(play.board, hero.cell);
  const station = required(stationIn(room), 'station');
  if (station === 'exit') hero.holdsExit = true;
  else room.activations += 1;

  if (station === 'firstAid') giveFirstAid(hero);
  if (station === 'ammo') gainGoods(play, hero, 'bullet', AMMO_BULLETS);
  if (station === 'net') {
    drawFromNet(play, hero, Math.min(NET_CARDS, MOST_NET_CARDS - hero.netCards.length));
  }
  play.tell({ type: 'activated', seat: hero.seat, cell: hero.cell, what: station });
}
