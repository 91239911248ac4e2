import type { JSX } from 'preact';
import type { Stage } from '#client/stage/stage.ts';
import { count, required } from '#shared/lists.ts';
import type { Hero, Round } from '#shared/virus/board.ts';
import { type Landing, landingOf, penaltyOf, scoreOf, successesOf } from '#shared/virus/throws.ts';
import { useModel } from '../model.ts';
import { Amount } from '../panels/pictures.tsx';
import { Declaration } from './declaration.tsx';
import { Mends } from './mends.tsx';
import { Outcomes } from './outcomes.tsx';
import { ThrowView } from './throw-view.tsx';

type Props = { hero: Hero; round: Round };

function Spending({ hero, round }: Props): JSX.Element {
  const model = useModel();
  if (round.joinUntil !== undefined) return <p>The others have a moment to join…</p>;
  if (round.spender !== hero.seat)
    return <p>{model.nameOf(round.spender)} is spending the successes.</p>;
  return round.kind === 'duel' ? (
    <Declaration round={round} />
  ) : (
    <Outcomes hero={hero} round={round} />
  );
}

/** After a throw: each piece, why it counts or not, the sum, and what can be done with it. */
export function RoundPanel({
  hero,
  round,
  stage,
}: Props & { stage: Stage | undefined }): JSX.Element {
  const board = useModel().board.value;
  const thrown = required(
    round.throws.find(({ seat }) => seat === hero.seat),
    'throw',
  );
  const { pieces } = thrown;
  const penalty = penaltyOf(board, hero.seat, round);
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
    <>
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
          <output>{total}</output>
          <h2>{total === 1 ? 'Success' : 'Successes'}</h2>
          <small>{notes.filter(Boolean).join(' · ')}</small>
        </div>
      </div>
      <Mends hero={hero} pieces={pieces} penalty={penalty} />
      <Spending hero={hero} round={round} />
    </>
  );
}
