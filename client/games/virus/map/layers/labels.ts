import type { Piece } from '#client/map/layer.ts';
import { tagArt } from '#client/map/tag.ts';
import type { Board } from '#shared/games/virus/board.ts';
import { restsOnClaims } from '#shared/games/virus/clues/claims.ts';
import { type Cell, START } from '#shared/games/virus/map/grid.ts';
import { groupIn, heroesInside } from '#shared/games/virus/map/occupants.ts';
import { activationsHeld } from '#shared/games/virus/map/way-out.ts';
import type { Prompt } from '#shared/games/virus/prompts.ts';
import { distinct } from '#shared/lists.ts';
import { bracketsArt } from '../../art/marks.ts';
import { PALETTE } from '../../art/palette.ts';
import { placeOf } from '../descriptions.ts';
import { worldOf } from '../geometry.ts';
import { tagWords } from '../words.ts';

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
    const smoke: Name[] = calm ? [[cell, tagWords.smoke, PALETTE.smoke]] : [];
    if (symbol !== 'computer') return smoke;
    const isOff = demands.reboot?.state === 'met';
    return [
      [cell, tagWords.computer(isOff), isOff ? PALETTE.antidote : PALETTE.resources],
      ...smoke,
    ];
  });
  if (child && child.follows === undefined) names.push([child.cell, tagWords.child, PALETTE.child]);
  return names;
}

/** The names of the places that matter. A room with several has them one above the other. */
export function labelPieces(board: Board, prompt: Prompt | undefined): Piece[] {
  const held = activationsHeld(board);
  const fights = fightCells(board);
  const names = board.exits.map(
    (exit, index): Name => [
      exit,
      tagWords.exit(placeOf(board, exit), Boolean(held[index])),
      held[index] || board.wayOpen ? PALETTE.antidote : PALETTE.text,
    ],
  );
  if (board.antidote.cell)
    names.push([
      board.antidote.cell,
      restsOnClaims(board) ? tagWords.claimedAntidote : tagWords.antidote,
      PALETTE.antidote,
    ]);
  names.push(...variantNames(board));
  for (const cell of fights) names.push([cell, tagWords.fight, PALETTE.enemy]);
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
      board.wayOpen ? tagWords.startOpen : tagWords.startShut,
      board.wayOpen ? PALETTE.antidote : PALETTE.muted,
      BOTTOM,
    ),
    ...mover.map((cell) => tag('mover', cell, tagWords.mover, PALETTE.enemy, 42)),
    ...names.map(([cell, text, colour], index) => {
      const below = names.slice(0, index).filter(([other]) => other === cell).length;
      return tag(text, cell, text, colour, TOP - below * 23);
    }),
  ];
}
