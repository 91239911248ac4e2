import type { Spark } from '#client/stage/flashes.ts';
import { tagArt } from '#client/stage/tag.ts';
import { words } from '#client/wording/virus.ts';
import type { Board } from '#shared/virus/board.ts';
import type { Fact } from '#shared/virus/facts.ts';
import type { Cell } from '#shared/virus/grid.ts';
import { heroAt } from '#shared/virus/occupants.ts';
import { PALETTE } from '../art/palette.ts';
import { stepPieces } from './forecasts.ts';
import { worldOf } from './geometry.ts';

function captionOf(board: Board, fact: Fact): [Cell, string, string] | undefined {
  switch (fact.type) {
    case 'wounded':
      return [heroAt(board, fact.seat).cell, words.captions.wounded(fact.count), PALETTE.enemy];
    case 'shielded':
      return [heroAt(board, fact.seat).cell, words.captions.shielded, PALETTE.text];
    case 'spent':
      return [heroAt(board, fact.seat).cell, words.captions.spent(fact.successes), PALETTE.text];
    case 'creatureKilled':
      return [fact.cell, words.captions.killed(fact.creature), PALETTE.bone];
    case 'blast':
      return [fact.cell, words.captions.blast(fact.damage), PALETTE.cost];
    case 'groupMoved':
      return [fact.from, words.captions.senses[fact.sense], PALETTE.forecast];
    case 'groupStopped':
      return [fact.cell, words.captions.stopped, PALETTE.forecast];
    case 'groupLayDown':
      return [fact.cell, words.captions.layDown, PALETTE.muted];
    case 'groupLeft':
      return [fact.cell, words.captions.left, PALETTE.muted];
    case 'crowned':
    case 'uncrowned':
    case 'mutated':
    case 'bossHealed':
    case 'noRoomFits':
      return [fact.cell, words.captions[fact.type], PALETTE.forecast];
    case 'bossHurt':
      return [fact.cell, words.captions.bossHurt(fact.damage), PALETTE.bone];
    case 'childMoved':
      return fact.flees ? [fact.from, words.captions.childFlees, PALETTE.child] : undefined;
    case 'cameBack':
      return [fact.cell, words.captions.cameBack, PALETTE.antidote];
    case 'caughtMorbo':
      return [heroAt(board, fact.seat).cell, words.captions.caughtMorbo, PALETTE.morbo];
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
