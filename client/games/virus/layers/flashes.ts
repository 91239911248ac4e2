import type { Piece } from '#client/stage/layer.ts';
import type { Board } from '#shared/virus/board.ts';
import type { Fact } from '#shared/virus/facts.ts';
import type { Cell } from '#shared/virus/grid.ts';
import { heroAt } from '#shared/virus/occupants.ts';
import { tagArt } from '../art/marks.ts';
import { PALETTE } from '../art/palette.ts';
import { creatureName, plural } from '../wording/names.ts';
import { worldOf } from './geometry.ts';

export const FLASH_MS = 1600;

function flashOf(board: Board, fact: Fact): [Cell, string, string] | undefined {
  switch (fact.type) {
    case 'wounded':
      return [heroAt(board, fact.seat).cell, plural(fact.count, 'WOUND', 'WOUNDS'), PALETTE.enemy];
    case 'shielded':
      return [heroAt(board, fact.seat).cell, 'SHIELDED', PALETTE.text];
    case 'creatureKilled':
      return [fact.cell, `${creatureName(fact.creature).toUpperCase()} KILLED`, PALETTE.bone];
    case 'blast':
      return [fact.cell, `BLAST ${fact.damage}`, PALETTE.cost];
    case 'groupStopped':
      return [fact.cell, 'STOPPED', PALETTE.forecast];
    default:
      return undefined;
  }
}

/** Words that rise from a room for a moment when something has happened in it. */
export function flashPieces(board: Board, facts: readonly Fact[]): Piece[] {
  const flashes = facts.map((fact) => flashOf(board, fact)).filter((flash) => flash !== undefined);
  return flashes.map(([cell, text, colour], index) => {
    const earlier = flashes.slice(0, index).filter(([other]) => other === cell).length;
    const place = worldOf(cell, 0, -40 - earlier * 24);
    const rise = { enterFrom: { y: place.y + 30, alpha: 0 }, duration: 400 };
    return { key: `${index} ${cell} ${text}`, art: tagArt(text, colour), ...place, ...rise };
  });
}
