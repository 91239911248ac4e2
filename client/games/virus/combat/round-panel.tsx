import type { JSX } from 'preact';
import type { Hero, Round } from '#shared/games/virus/board.ts';
import { penaltyOf, piecesOf } from '#shared/games/virus/combat/throws.ts';
import { selectionOf } from '../controls/selection.ts';
import { useModel } from '../model.ts';
import { reportOf } from '../throw/report.ts';
import { ThrowSummary } from '../throw/throw-summary.tsx';
import { Declaration } from './declaration.tsx';
import { Mends } from './mends.tsx';
import { Outcomes } from './outcomes.tsx';
import { Resolutions } from './resolutions.tsx';
import { fightWords } from './words.ts';

type Props = { hero: Hero; round: Round };

function Spending({ hero, round }: Props): JSX.Element {
  const model = useModel();
  if (round.joinUntil !== undefined) return <p>{fightWords.joining}</p>;
  if (round.spender !== hero.seat) return <p>{fightWords.spending(model.nameOf(round.spender))}</p>;
  return round.kind === 'duel' ? (
    <Declaration round={round} />
  ) : (
    <Outcomes hero={hero} round={round} />
  );
}

/** After a throw: its sum, and what can be done with it. */
export function RoundPanel({ hero, round }: Props): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  // A hero who has chosen to flee needs the map, and not the throw.
  if (selectionOf(model).fleeingWith.value) return <Spending hero={hero} round={round} />;
  const thrown = {
    pieces: piecesOf(round, hero.seat),
    penalty: penaltyOf(board, hero.seat, round),
  };
  return (
    <>
      <div class="stack thrown">
        <ThrowSummary report={reportOf(board, round, hero.seat)} />
        <Mends hero={hero} round={round} {...thrown} />
      </div>
      <Resolutions {...thrown} />
      <Spending hero={hero} round={round} />
    </>
  );
}
