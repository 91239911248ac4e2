import type { JSX } from 'preact';
import { noteList } from '#client/kit/grammar.ts';
import type { MapCanvas } from '#client/map/map-canvas.ts';
import type { Round } from '#shared/games/virus/board.ts';
import {
  type Landing,
  landingOf,
  penaltyOf,
  scoreOf,
  successesOf,
} from '#shared/games/virus/combat/throws.ts';
import { count, required } from '#shared/lists.ts';
import { Amount } from '../art/pictures.tsx';
import { useModel } from '../model.ts';
import { ThrowView } from './throw-view.tsx';
import { throwWords } from './throw-words.ts';

interface ThrowSummaryProps {
  seat: number;
  round: Round;
  canvas: MapCanvas | undefined;
}

/** A hero's throw: each piece, why it counts or not, and the sum. */
export function ThrowSummary({ seat, round, canvas }: ThrowSummaryProps): JSX.Element {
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
    landed('collided') > 0 && throwWords.cancelled(landed('collided')),
    landed('missed') > 0 && throwWords.missed(landed('missed')),
    penalty > 0 && throwWords.lost(penalty),
    score.heartFactor > 1 && throwWords.hearts(score.heartFactor),
    score.bookFactor > 1 && throwWords.books(score.bookFactor),
  ];
  const total = successesOf(board, round);
  const shares = round.throws.map(
    (one) => scoreOf(one.pieces, penaltyOf(board, one.seat, round)).successes,
  );
  return (
    <div class="throw">
      {canvas && <ThrowView canvas={canvas} round={round.id} thrown={thrown} />}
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
