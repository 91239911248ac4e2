import type { JSX } from 'preact';
import type { Stage } from '#client/stage/stage.ts';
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
    landed('collided') > 0 && `${landed('collided')} cancel`,
    landed('missed') > 0 && `${landed('missed')} miss`,
    penalty > 0 && `${penalty} lost to penalty`,
    score.heartFactor > 1 && `hearts ×${score.heartFactor}`,
    score.bookFactor > 1 && `books ×${score.bookFactor}`,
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
          <Amount of="cube" label="Cubes that count">
            {score.cubes}
          </Amount>
          ×
          <Amount of="bullet" label="Bullets that count">
            {score.bullets}
          </Amount>
        </p>
        {shares.length > 1 && <strong>Together: {shares.join(' + ')} − 1</strong>}
        <b class="total">{total}</b> <h2>{total === 1 ? 'Success' : 'Successes'}</h2>
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </div>
    </div>
  );
}
