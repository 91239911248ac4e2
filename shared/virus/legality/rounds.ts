import { distinct } from '#shared/lists.ts';
import { MAJOR_MENDS } from '../advantages.ts';
import type { Board, Hero, Piece, Round } from '../board.ts';
import { roundOf } from '../combat.ts';
import type { CommandOf, Movement } from '../commands.ts';
import { SUCCESSES_PER_DAMAGE } from '../limits.ts';
import { costOf, isTargetPresent, targetsOf } from '../outcomes.ts';
import { heroAfterThrow, negatives, piecesOf, positives, successesOf } from '../throws.ts';
import { judgeAdvantage, judgeMajorAdvantages } from './advantages.ts';
import { cubeCost } from './cost.ts';
import { judgeMovement } from './movement.ts';
import { refusal, unless, type Verdict } from './refusals.ts';

function judgeMend(board: Board, hero: Hero, pieces: Piece[], mend: CommandOf<'mend'>): Verdict {
  const mended = mend.cubes + mend.bullets;
  const enough =
    mend.cubes <= negatives(pieces, 'cube').length &&
    mend.bullets <= negatives(pieces, 'bullet').length;
  return (
    unless(mended >= 1 && mended <= (mend.major ? MAJOR_MENDS : 1), 'mendCount') ??
    unless(enough, 'nothingToMend') ??
    (mend.major ? judgeMajorAdvantages(board, hero) : judgeAdvantage(hero, mend.flip))
  );
}

/** V-42. Fleeing is a move, so it needs a running clock and a cube. */
export function judgeFlight(board: Board, hero: Hero, round: Round, flee?: Movement): Verdict {
  return (
    unless(round.kind === 'melee' && round.throws.length === 1, 'cannotFlee') ??
    unless(board.phase === 'realTime', 'clockEnded') ??
    (flee && judgeMovement(board, hero, flee)) ??
    unless(
      heroAfterThrow(hero, round).stock.cube >= (flee ? cubeCost(board, hero, flee) : 1),
      'notEnoughCubes',
    )
  );
}

/** V-37 */
function judgeSpend(board: Board, hero: Hero, round: Round, spend: CommandOf<'spend'>): Verdict {
  const named = [...spend.kills, ...spend.dodges];
  const targets = targetsOf(board, round).map(({ id }) => id);
  const valid = distinct(named).filter((id) => targets.includes(id));
  return (
    unless(round.kind !== 'duel', 'wrongRound') ??
    unless(valid.length === named.length, 'badTarget') ??
    unless(round.kind === 'melee' || spend.dodges.length === 0, 'noDodging') ??
    unless(costOf(board, round, spend) <= successesOf(board, round), 'notEnoughSuccesses') ??
    (spend.flee && judgeFlight(board, hero, round, spend.flee))
  );
}

/** V-46 */
function judgeDeclare(
  board: Board,
  round: Round,
  { damage, dodges }: CommandOf<'declare'>,
): Verdict {
  const cost = damage * SUCCESSES_PER_DAMAGE + dodges;
  return (
    unless(round.kind === 'duel', 'wrongRound') ??
    unless(damage === 0 || isTargetPresent(board, round), 'targetGone') ??
    unless(dodges === 0 || round.distance === 0, 'noDodging') ??
    unless(cost <= successesOf(board, round), 'notEnoughSuccesses')
  );
}

export type RoundCommand = CommandOf<'reroll' | 'mend' | 'spend' | 'declare'>;

/** What a hero does with a throw already made, which the end of the clock does not stop (V-16). */
export function judgeRoundCommand(board: Board, hero: Hero, command: RoundCommand): Verdict {
  const round = roundOf(board, hero.seat);
  if (!round) return refusal('noThrow');
  const pieces = piecesOf(round, hero.seat);
  if (command.type === 'mend') return judgeMend(board, hero, pieces, command);
  if (command.type === 'reroll') {
    return (
      unless(positives(pieces, 'clover'), 'noPositiveClover') ??
      unless(
        !pieces.some(({ kind, mended }) => mended && (kind === 'cube' || kind === 'bullet')),
        'rerollTooLate',
      )
    );
  }
  return (
    unless(round.spender === hero.seat, 'notSpender') ??
    unless(round.joinUntil === undefined, 'stillJoining') ??
    (command.type === 'spend'
      ? judgeSpend(board, hero, round, command)
      : judgeDeclare(board, round, command))
  );
}
