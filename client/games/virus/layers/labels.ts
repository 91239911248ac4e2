import type { Piece } from '#client/stage/layer.ts';
import { tagArt } from '#client/stage/tag.ts';
import { words } from '#client/wording/virus.ts';
import { distinct } from '#shared/lists.ts';
import type { Board } from '#shared/virus/board.ts';
import { restsOnClaims } from '#shared/virus/claims.ts';
import { type Cell, START } from '#shared/virus/grid.ts';
import { groupIn, heroesInside } from '#shared/virus/occupants.ts';
import type { Prompt } from '#shared/virus/prompts.ts';
import { activationsHeld } from '#shared/virus/way-out.ts';
import { bracketsArt } from '../art/marks.ts';
import { PALETTE } from '../art/palette.ts';
import { placeOf } from '../wording/places.ts';
import { worldOf } from './geometry.ts';

const [TOP, BOTTOM] = [-60, 70];

export function tag(name: string, cell: Cell, text: string, colour: string, down: number): Piece {
  return { key: `tag ${name} ${cell}`, art: tagArt(text, colour), ...worldOf(cell, 0, down) };
}

function fightCells(board: Board): Cell[] {
  return distinct(heroesInside(board).map(({ cell }) => cell)).filter(
    (cell) => groupIn(board, cell).length > 0 && !board.rooms[cell]?.calm,
  );
}

type Name = [cell: Cell, text: string, colour: string];

function variantNames(board: Board): Name[] {
  const { child, demands } = board;
  const names = Object.entries(board.rooms).flatMap(([cell, { calm, symbol }]): Name[] => {
    const smoke: Name[] = calm ? [[cell, words.tags.smoke, PALETTE.smoke]] : [];
    if (symbol !== 'computer') return smoke;
    const isOff = demands.reboot?.state === 'met';
    return [
      [cell, words.tags.computer(isOff), isOff ? PALETTE.antidote : PALETTE.resources],
      ...smoke,
    ];
  });
  if (child && child.follows === undefined)
    names.push([child.cell, words.tags.child, PALETTE.child]);
  return names;
}

/** The names of the places that matter. A room with several has them one above the other. */
export function labelPieces(board: Board, prompt: Prompt | undefined): Piece[] {
  const held = activationsHeld(board);
  const fights = fightCells(board);
  const names = board.exits.map(
    (exit, index): Name => [
      exit,
      words.tags.exit(placeOf(board, exit), Boolean(held[index])),
      held[index] || board.wayOpen ? PALETTE.antidote : PALETTE.text,
    ],
  );
  if (board.antidote.cell)
    names.push([
      board.antidote.cell,
      restsOnClaims(board) ? words.tags.claimedAntidote : words.tags.antidote,
      PALETTE.antidote,
    ]);
  names.push(...variantNames(board));
  for (const cell of fights) names.push([cell, words.tags.fight, PALETTE.enemy]);
  const mover = prompt?.kind === 'tie' || prompt?.kind === 'squeeze' ? [prompt.about.from] : [];
  return [
    ...fights.map((cell) => ({
      key: `fight ${cell}`,
      art: bracketsArt(PALETTE.enemy),
      ...worldOf(cell),
    })),
    tag(
      'start',
      START,
      board.wayOpen ? words.tags.startOpen : words.tags.startShut,
      board.wayOpen ? PALETTE.antidote : PALETTE.muted,
      BOTTOM,
    ),
    ...mover.map((cell) => tag('mover', cell, words.tags.mover, PALETTE.enemy, 42)),
    ...names.map(([cell, text, colour], index) => {
      const below = names.slice(0, index).filter(([other]) => other === cell).length;
      return tag(text, cell, text, colour, TOP - below * 23);
    }),
  ];
}
