// VV-10: how a creature, or the Child, explores.

import type { Board, RoomCard } from '#shared/games/virus/board.ts';
import { breachesToFit, orientationsOf } from '#shared/games/virus/map/fit.ts';
import {
  type Cell,
  gridDistance,
  neighbour,
  pointOf,
  SIDES,
} from '#shared/games/virus/map/grid.ts';
import { heroesInside } from '#shared/games/virus/map/occupants.ts';
import { isOpen, type Orientation } from '#shared/games/virus/map/openings.ts';
import { colouredRoom } from '#shared/games/virus/map/rooms.ts';
import type { OptionOf, Prompt } from '#shared/games/virus/prompts.ts';
import { sum } from '#shared/lists.ts';
import { ask, boardSnapshot, choices, type Play, plain } from '../../engine/play.ts';
import { layRoom, takeTopmost } from '../../map/building.ts';

function waysToLay(board: Board, card: RoomCard, cell: Cell): Orientation[] {
  return orientationsOf(card).filter(
    ({ openings }) => breachesToFit(board, cell, openings)?.length === 0,
  );
}

/** Hunter and Child alike want a way on toward a hero. */
function remoteness(board: Board, cell: Cell, { openings }: Orientation): number {
  const onward = SIDES.filter((side) => isOpen(openings, side)).map((side) =>
    neighbour(cell, side),
  );
  return sum(heroesInside(board), (hero) =>
    Math.min(...onward.map((next) => gridDistance(next, hero.cell))),
  );
}

/** Draws until a card fits, and asks the seat to turn it. Says whether one did. */
export function drawRoomFor(play: Play, seat: number, cell: Cell): boolean {
  const board = boardSnapshot(play);
  const deck = plain(play.vault.roomDeck).slice();
  const fits = (card: RoomCard): boolean => waysToLay(board, card, cell).length > 0;
  const top = deck.at(-1);
  const card = deck.some(fits) ? takeTopmost(deck, fits) : undefined;
  if (card === top) play.vault.roomDeck.pop();
  else play.vault.roomDeck = play.random('variants').shuffled(deck);
  if (!card) {
    play.tell({ type: 'noRoomFits', cell });
    return false;
  }
  const ways = waysToLay(board, card, cell);
  const { suggested } = choices(ways, (way) => remoteness(board, cell, way));
  const options = ways.map(({ turns }) => ({ turns }));
  ask(play, seat, { kind: 'turnRoom', about: { cell, card }, options, suggested });
  return true;
}

/** A Lab that it completes pays the hero who last built on it, or else the Lead. */
export function turnRoom(
  play: Play,
  { about }: Prompt<'turnRoom'>,
  { turns }: OptionOf<'turnRoom'>,
): void {
  const { board } = play;
  const room = colouredRoom(about.card, turns);
  const lab = room.lab && board.labs[pointOf(about.cell, room.lab)];
  layRoom(play, room, about.cell, lab?.lastBuilder ?? board.lead);
  play.tell({ type: 'roomDrawn', cell: about.cell });
}
