import type { JSX } from 'preact';
import { noteList } from '#client/kit/grammar.ts';
import { type Landing, landingOf, scoreOf } from '#shared/games/virus/combat/throws.ts';
import { count } from '#shared/lists.ts';
import { Amount } from '../art/pictures.tsx';
import { throwWords } from '../combat/throw-words.ts';
import type { ThrowReport } from './report.ts';
import { ThrowView } from './throw-view.tsx';

/** A hero's throw: each piece, why it counts or not, and the sum. */
export function ThrowSummary({ report }: { report: ThrowReport }): JSX.Element {
  const {
    thrown: { pieces },
    penalty,
    shares,
    total,
  } = report;
  const score = scoreOf(pieces, penalty);
  const landed = (landing: Landing): number =>
    count(pieces, (piece) => landingOf(piece, pieces) === landing);
  const notes = [
    landed('collided') > 0 && throwWords.cancelled(landed('collided')),
    landed('missed') > 0 && throwWords.missed(landed('missed')),
    penalty > 0 && throwWords.lost(penalty),
    score.heartFactor > 1 && throwWords.hearts(score.heartFactor),
    score.bookFactor > 1 && throwWords.books(score.bookFactor),
  ];
  return (
    <div class="throw">
      <ThrowView report={report} />
      <div class="sum">
        <p>
          <Amount of="cube" label={throwWords.cubes}>
            {score.cubes}
          </Amount>
          ×
          <Amount of="bullet" label={throwWords.bullets}>
            {score.bullets}
          </Amount>
        </p>
        {shares.length > 1 && <strong>{throwWords.together(shares)}</strong>}
        <b class="total">{total}</b> <h2>{throwWords.successes(total)}</h2>
        <small>{noteList(notes)}</small>
      </div>
    </div>
  );
}
