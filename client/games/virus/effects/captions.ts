import type { Spark } from '#client/map/flashes.ts';
import { tagArt } from '#client/map/tag.ts';
import type { Board } from '#shared/games/virus/board.ts';
import type { Fact } from '#shared/games/virus/facts.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { heroAt } from '#shared/games/virus/map/occupants.ts';
import { PALETTE } from '../art/palette.ts';
import { stepPieces } from '../creatures/forecast-layer.ts';
import { worldOf } from '../map/geometry.ts';
import { captionWords } from '../map/words.ts';

function captionOf(board: Board, fact: Fact): [Cell, string, string] | undefined {
  switch (fact.type) {
    case 'wounded':
      return [heroAt(board, fact.seat).cell, captionWords.wounded(fact.count), PALETTE.enemy];
    case 'shielded':
      return [heroAt(board, fact.seat).cell, captionWords.shielded, PALETTE.text];
    case 'spent':
      return [heroAt(board, fact.seat).cell, captionWords.spent(fact.successes), PALETTE.text];
    case 'creatureKilled':
      return [fact.cell, captionWords.killed(fact.creature), PALETTE.bone];
    case 'blast':
      return [fact.cell, captionWords.blast(fact.damage), PALETTE.cost];
    case 'groupMoved':
      return [fact.from, captionWords.senses[fact.sense], PALETTE.forecast];
    case 'groupStopped':
      return [fact.cell, captionWords.stopped, PALETTE.forecast];
    case 'groupLayDown':
      return [fact.cell, captionWords.layDown, PALETTE.muted];
    case 'groupLeft':
      return [fact.cell, captionWords.left, PALETTE.muted];
    case 'crowned':
    case 'uncrowned':
    case 'mutated':
    case 'bossHealed':
    case 'noRoomFits':
      return [fact.cell, captionWords[fact.type], PALETTE.forecast];
    case 'bossHurt':
      return [fact.cell, captionWords.bossHurt(fact.damage), PALETTE.bone];
    case 'childMoved':
      return fact.flees ? [fact.from, captionWords.childFlees, PALETTE.child] : undefined;
    case 'cameBack':
      return [fact.cell, captionWords.cameBack, PALETTE.antidote];
    case 'caughtMorbo':
      return [heroAt(board, fact.seat).cell, captionWords.caughtMorbo, PALETTE.morbo];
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
  const rising = captions.map(([cell, text, colour], index) => {
    const earlier = captions.slice(0, index).filter(([other]) => other === cell).length;
    const place = worldOf(cell, 0, -40 - earlier * 24);
    return {
      art: tagArt(text, colour),
      ...place,
      enterFrom: { y: place.y + 30, alpha: 0 },
      duration: 300,
    };
  });
  return [...trails, ...rising].map((piece) => ({ ...piece, exitTo: { alpha: 0 } }));
}
