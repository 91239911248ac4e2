import type { Piece } from '#client/stage/layer.ts';
import { hasAppeared, restsOnClaims } from '#shared/virus/claims.ts';
import { candidateRooms } from '#shared/virus/clues.ts';
import { type Cell, edgeOf, START } from '#shared/virus/grid.ts';
import { earningGroups } from '#shared/virus/income.ts';
import { groupIn, heroesInside } from '#shared/virus/occupants.ts';
import { activationsHeld } from '#shared/virus/way-out.ts';
import { creatureArt } from '../art/figures.ts';
import { bracketsArt, cellArt, EDGE_TARGET, tagArt, washArt } from '../art/marks.ts';
import { PALETTE } from '../art/palette.ts';
import { badgeArt } from '../art/tokens.ts';
import { safeWalk } from '../gestures/moving.ts';
import { centreOf } from '../gestures/taps.ts';
import type { Target } from '../gestures/target.ts';
import type { Model } from '../model.ts';
import { plural } from '../wording/names.ts';
import { exitName } from '../wording/places.ts';
import { worldOf } from './geometry.ts';
import { edgeRotation } from './rooms.ts';

const MATCH = badgeArt({ text: '?' }, PALETTE.labRim);

function wash(name: string, cells: readonly Cell[], colour: string): Piece[] {
  return cells.map((cell) => ({ key: `${name} ${cell}`, art: washArt(colour), ...worldOf(cell) }));
}

/** Rooms tinted for a reason: they match the clues, earn income, or lie on a planned walk. */
export function washPieces(model: Model): Piece[] {
  const [board, hero] = [model.board.value, model.hero.value];
  const [prompt, intent] = [model.prompt.value, model.intent.value];
  if (hero && prompt?.kind === 'shop') {
    const earning = earningGroups(board, hero.seat).flatMap(({ cells }) => cells);
    return wash('income', earning, PALETTE.resources);
  }

  const matches = hasAppeared(board) ? [] : candidateRooms(board, model.cluesInPlay.value);
  return [
    ...wash('clue', matches, PALETTE.labRim),
    ...matches.map((cell) => ({ key: `match ${cell}`, art: MATCH, ...worldOf(cell, -38, -38) })),
    ...wash(
      'walk',
      hero && intent.kind === 'walk' ? safeWalk(model, hero, intent.to) : [],
      PALETTE.act,
    ),
  ];
}

function tag(name: string, cell: Cell, text: string, colour: string, down: number): Piece {
  return { key: `tag ${name} ${cell}`, art: tagArt(text, colour), ...worldOf(cell, 0, down) };
}

/** The names of the places that matter. */
export function labelPieces(model: Model): Piece[] {
  const [board, hero, prompt] = [model.board.value, model.hero.value, model.prompt.value];
  const held = activationsHeld(board);
  const labels = board.exits.map((exit, index) => {
    const text = `${exitName(board, exit).toUpperCase()}${held[index] ? ': HELD' : ''}`;
    return tag(
      'exit',
      exit,
      text,
      held[index] || board.wayOpen ? PALETTE.antidote : PALETTE.text,
      -56,
    );
  });
  const start = board.wayOpen ? 'START: OPEN' : 'START: SHUT';
  labels.push(tag('start', START, start, board.wayOpen ? PALETTE.antidote : PALETTE.muted, 62));
  if (board.antidote.cell) {
    const text = restsOnClaims(board) ? 'ANTIDOTE?' : 'ANTIDOTE';
    labels.push(tag('antidote', board.antidote.cell, text, PALETTE.antidote, -56));
  }
  for (const { cell, seat } of heroesInside(board)) {
    if (groupIn(board, cell).length === 0) continue;
    labels.push({ key: `fight ${seat}`, art: bracketsArt(PALETTE.enemy), ...worldOf(cell) });
  }
  if (prompt?.kind === 'tie' || prompt?.kind === 'squeeze') {
    labels.push(tag('mover', prompt.about.from, 'THIS GROUP', PALETTE.enemy, 52));
  }
  if (hero && prompt?.kind === 'shop') {
    for (const { cells, points } of earningGroups(board, hero.seat)) {
      const sum = `${plural(cells.length, 'ROOM', 'ROOMS')} × ${points} = ${cells.length * points}`;
      labels.push(tag('income', cells[0] ?? START, sum, PALETTE.resources, -56));
    }
  }
  return labels;
}

export function targetPieces(model: Model, target: Target): Piece[] {
  const { cell, side, selected = false, ghost } = target;
  const key = `${cell} ${side}`;
  if (target.unmarked) return [];
  if (side) {
    return [
      { key, art: EDGE_TARGET, ...centreOf(target), rotation: edgeRotation(edgeOf(cell, side)) },
    ];
  }
  const colour = target.costly ? PALETTE.cost : PALETTE.act;
  const board = model.board.value;
  const art = board.rooms[cell] ? bracketsArt(colour) : cellArt(colour, selected);
  const pieces: Piece[] = [{ key, art, ...worldOf(cell) }];
  if (ghost) {
    pieces.push({ key: `ghost ${cell}`, art: creatureArt(ghost), ...worldOf(cell), alpha: 0.6 });
  }
  if (target.tag) pieces.push(tag('target', cell, target.tag, colour, board.rooms[cell] ? 50 : 38));
  return pieces;
}
