import { allLowest, count, distinct, required, sum } from '#shared/lists.ts';
import type { Board, Round } from '../board.ts';
import type { CommandOf } from '../commands.ts';
import { aftermathOf } from './aftermath.ts';
import { attackBy } from './combat.ts';
import type { Outcome } from './outcomes.ts';
import { affordableOutcomes, declarationOf, targetsOf } from './outcomes.ts';

function rate(board: Board, round: Round, outcome: Outcome) {
  const heroes = aftermathOf(board, round, outcome);
  const survivors = targetsOf(board, round).filter(({ id }) => !outcome.kills.includes(id));
  return {
    outcome,
    kills: outcome.kills.length,
    deaths: count(heroes, ({ dies }) => dies),
    doomed: count(heroes, ({ diesAtZero }) => diesAtZero),
    wounds: sum(heroes, ({ wounds }) => wounds),
    // A hero who cannot outlive the final attack will throw again or flee, and needs the health now.
    woundsInAll: sum(heroes, (one) => one.wounds + (one.diesAtZero ? 0 : one.woundsAtZero)),
    shields: sum(heroes, ({ shields }) => shields),
    threat: attackBy(board, survivors, { final: true }).damage,
  };
}

type Rating = ReturnType<typeof rate>;

/** The lowest by the first measure, and among equals by the next. */
function bestBy(rated: Rating[], ...measures: ((rating: Rating) => number)[]): Outcome {
  const [best] = measures.reduce((left, measure) => allLowest(left, measure), rated);
  return required(best, 'outcome').outcome;
}

/**
 * Up to three outcomes worth offering, the suggestion first: the least harm over the turn, the
 * least harm now, and the most creatures killed. The first two kill no hero whom another would save.
 */
export function bestOutcomes(board: Board, round: Round): [Outcome, ...Outcome[]] {
  const rated = affordableOutcomes(board, round).map((outcome) => rate(board, round, outcome));
  const safest = allLowest(rated, ({ deaths }) => deaths);
  const overTheTurn = [
    ({ doomed }: Rating) => doomed,
    ({ woundsInAll }: Rating) => woundsInAll,
    ({ wounds }: Rating) => wounds,
    ({ shields, threat }: Rating) => shields + threat,
    ({ shields }: Rating) => shields,
    ({ kills }: Rating) => -kills,
  ];
  const suggested = bestBy(safest, ...overTheTurn);
  const others = [
    bestBy(
      safest,
      ({ wounds }) => wounds,
      ({ shields }) => shields,
      ...overTheTurn,
    ),
    bestBy(
      rated,
      ({ kills }) => -kills,
      ({ deaths }) => deaths,
      ...overTheTurn,
    ),
  ];
  return [suggested, ...distinct(others).filter((outcome) => outcome !== suggested)];
}

/** What an open round gets when its time is up (V-16). */
export function suggestedSpending(board: Board, round: Round): CommandOf<'spend' | 'declare'> {
  if (round.kind === 'duel') return declarationOf(board, round);
  return { type: 'spend', ...bestOutcomes(board, round)[0] };
}
