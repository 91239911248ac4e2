import type { Board } from '#shared/virus/board.ts';
import type { Fact } from '#shared/virus/facts.ts';
import type { Cell } from '#shared/virus/grid.ts';
import { heroAt } from '#shared/virus/occupants.ts';
import { tagArt } from '../art/marks.ts';
import { PALETTE } from '../art/palette.ts';
import { creatureName, plural } from '../wording/names.ts';
import type { Spark } from './bursts.ts';
import { stepPieces } from './forecasts.ts';
import { worldOf } from './geometry.ts';

const SENSED = { sight: 'Sees', smell: 'Smells', hearing: 'Hears' };

function captionOf(board: Board, fact: Fact): [Cell, string, string] | undefined {
  switch (fact.type) {
    case 'wounded':
      return [heroAt(board, fact.seat).cell, plural(fact.count, 'wound'), PALETTE.enemy];
    case 'shielded':
      return [heroAt(board, fact.seat).cell, 'Shielded', PALETTE.text];
    case 'spent':
      return [
        heroAt(board, fact.seat).cell,
        plural(fact.successes, 'success', 'successes'),
        PALETTE.text,
      ];
    case 'creatureKilled':
      return [fact.cell, `${creatureName(fact.creature)} killed`, PALETTE.bone];
    case 'blast':
      return [fact.cell, `Blast ${fact.damage}`, PALETTE.cost];
    case 'groupMoved':
      return [fact.from, SENSED[fact.sense], PALETTE.forecast];
    case 'groupStopped':
      return [fact.cell, 'Stopped', PALETTE.forecast];
    case 'groupLayDown':
      return [fact.cell, 'Senses nothing', PALETTE.muted];
    case 'groupLeft':
      return [fact.cell, 'Gone', PALETTE.muted];
    default:
      return undefined;
  }
}

/** Words that rise from a room for a moment, and the trail of a group with the sense that drew it. */
export function captionPieces(board: Board, facts: readonly Fact[]): Spark[] {
  const captions = facts.map((fact) => captionOf(board, fact)).filter((one) => one !== undefined);
  const trails = facts.flatMap((fact) =>
    fact.type === 'groupMoved' ? stepPieces({ ...fact, blocked: false }) : [],
  );
  const words = captions.map(([cell, text, colour], index) => {
    const earlier = captions.slice(0, index).filter(([other]) => other === cell).length;
    const place = worldOf(cell, 0, -40 - earlier * 24);
    return {
      art: tagArt(text, colour),
      ...place,
      enterFrom: { y: place.y + 30, alpha: 0 },
      duration: 300,
    };
  });
  return [...trails, ...words].map((piece) => ({ ...piece, exitTo: { alpha: 0 } }));
}
