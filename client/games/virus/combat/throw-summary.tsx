import type { JSX } from 'preact';
import type { Stage } from '#client/stage/stage.ts';
import { noteList } from '#client/wording/grammar.ts';
import { words } from '#client/wording/virus.ts';
import { count, required } from '#shared/lists.ts';
import type { Round } from '#shared/virus/board.ts';
import { type Landing, landingOf, penaltyOf, scoreOf, successesOf } from '#shared/virus/throws.ts';
import { useModel } from '../model.ts';
import { Amount } from '../panels/pictures.tsx';
import { ThrowView } from './throw-view.tsx';

interface ThrowSummaryProps {
  seat: number;
  round: Round;
  stage: Stage | undefined;
}

/** A hero's throw: each piece, why it counts or not, and the sum. */
export function ThrowSummary({ seat, round, stage }: ThrowSummaryProps): JSX.Element {
  const board = useModel().board.value;
  const thrown = required(
    round.throws.find((one) => one.seat === seat),
    'throw',
  );
  const { pieces } = thrown;
  const penalty = penaltyOf(board, seat, round);
  const score = scoreOf(pieces, penalty);
  const landed = (landing: Landing): number =>
    count(pieces, (piece) => landingOf(piece, pieces) === landing);
  const notes = [
    landed('collided') > 0 && words.throws.cancelled(landed('collided')),
    landed('missed') > 0 && words.throws.missed(landed('missed')),
    penalty > 0 && words.throws.lost(penalty),
    score.heartFactor > 1 && words.throws.hearts(score.heartFactor),
    score.bookFactor > 1 && words.throws.books(score.bookFactor),
  ];
  const total = successesOf(board, round);
  const shares = round.throws.map(
    (one) => scoreOf(one.pieces, penaltyOf(board, one.seat, round)).successes,
  );
  return (
    <div class="throw">
      {stage && <ThrowView stage={stage} round={round.id} thrown={thrown} />}
      <div class="sum">
        <p>
          <Amount of="cube" label={words.throws.cubes}>
            {score.cubes}
          </Amount>
          ×
          <Amount of="bullet" label={words.throws.bullets}>
            {score.bullets}
          </Amount>
        </p>
        {shares.length > 1 && <strong>{words.throws.together(shares)}</strong>}
        <b class="total">{total}</b> <h2>{words.throws.successes(total)}</h2>
        <small>{noteList(notes)}</small>
      </div>
    </div>
  );
}
