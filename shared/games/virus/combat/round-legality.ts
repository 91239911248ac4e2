import { distinct } from '#shared/lists.ts';
import type { Board, Hero, Piece, Round } from '../board.ts';
import type { CommandOf, Movement } from '../commands.ts';
import { whyIllegalAdvantage, whyIllegalMajorAdvantages } from '../economy/advantage-legality.ts';
import { MAJOR_MENDS } from '../economy/advantages.ts';
import { cubeCost } from '../heroes/action-cost.ts';
import { whyIllegalMovement } from '../heroes/movement-legality.ts';
import { SUCCESSES_PER_DAMAGE } from '../limits.ts';
import { ensure, type MaybeRefusal, refusal } from '../refusals.ts';
import { roundOf } from './combat.ts';
import { costOf, isTargetPresent, targetsOf } from './outcomes.ts';
import { heroAfterThrow, negatives, piecesOf, positives, successesOf } from './throws.ts';

function whyIllegalMend(
  board: Board,
  hero: Hero,
  pieces: Piece[],
  mend: CommandOf<'mend'>,
): MaybeRefusal {
  const mended = mend.cubes + mend.bullets;
  const enough =
    mend.cubes <= negatives(pieces, 'cube').length &&
    mend.bullets <= negatives(pieces, 'bullet').length;
  return (
    ensure(mended >= 1 && mended <= (mend.major ? MAJOR_MENDS : 1), 'mendCount') ??
    ensure(enough, 'nothingToMend') ??
    (mend.major ? whyIllegalMajorAdvantages(board, hero) : whyIllegalAdvantage(hero, mend.flip))
  );
}

/** V-42. Fleeing is a move, so it needs a running clock and a cube. */
export function whyIllegalFlight(
  board: Board,
  hero: Hero,
  round: Round,
  flee?: Movement,
): MaybeRefusal {
  return (
    ensure(round.kind === 'melee' && round.throws.length === 1, 'cannotFlee') ??
    ensure(board.phase === 'realTime', 'clockEnded') ??
    (flee && whyIllegalMovement(board, hero, flee)) ??
    ensure(
      heroAfterThrow(hero, round).stock.cube >= (flee ? cubeCost(board, hero, flee) : 1),
      'notEnoughCubes',
    )
  );
}

/** V-37 */
function whyIllegalSpend(
  board: Board,
  hero: Hero,
  round: Round,
  spend: CommandOf<'spend'>,
): MaybeRefusal {
  const named = [...spend.kills, ...spend.dodges];
  const targets = targetsOf(board, round).map(({ id }) => id);
  const valid = distinct(named).filter((id) => targets.includes(id));
  return (
    ensure(round.kind !== 'duel', 'wrongRound') ??
    ensure(valid.length === named.length, 'badTarget') ??
    ensure(round.kind === 'melee' || spend.dodges.length === 0, 'noDodging') ??
    ensure(costOf(board, round, spend) <= successesOf(board, round), 'notEnoughSuccesses') ??
    (spend.flee && whyIllegalFlight(board, hero, round, spend.flee))
  );
}

/** V-46 */
function whyIllegalDeclare(
  board: Board,
  round: Round,
  { damage, dodges }: CommandOf<'declare'>,
): MaybeRefusal {
  const cost = damage * SUCCESSES_PER_DAMAGE + dodges;
  return (
    ensure(round.kind === 'duel', 'wrongRound') ??
    ensure(damage === 0 || isTargetPresent(board, round), 'targetGone') ??
    ensure(dodges === 0 || round.distance === 0, 'noDodging') ??
    ensure(cost <= successesOf(board, round), 'notEnoughSuccesses')
  );
}

export type RoundCommand = CommandOf<'reroll' | 'mend' | 'spend' | 'declare'>;

/** What a hero does with a throw already made, which the end of the clock does not stop (V-16). */
export function whyIllegalRoundCommand(
  board: Board,
  hero: Hero,
  command: RoundCommand,
): MaybeRefusal {
  const round = roundOf(board, hero.seat);
  if (!round) return refusal('noThrow');
  const pieces = piecesOf(round, hero.seat);
  if (command.type === 'mend') return whyIllegalMend(board, hero, pieces, command);
  if (command.type === 'reroll') {
    return (
      ensure(positives(pieces, 'clover'), 'noPositiveClover') ??
      ensure(
        !pieces.some(({ kind, mended }) => mended && (kind === 'cube' || kind === 'bullet')),
        'rerollTooLate',
      )
    );
  }
  return (
    ensure(round.spender === hero.seat, 'notSpender') ??
    ensure(round.joinUntil === undefined, 'stillJoining') ??
    (command.type === 'spend'
      ? whyIllegalSpend(board, hero, round, command)
      : whyIllegalDeclare(board, round, command))
  );
}
