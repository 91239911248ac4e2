import type { JSX } from 'preact';
import type { Stage } from '#client/stage/stage.ts';
import { words } from '#client/wording/virus.ts';

import type { Hero, Round } from '#shared/virus/board.ts';
import { penaltyOf, piecesOf } from '#shared/virus/throws.ts';
import { useModel } from '../model.ts';

import { Declaration } from './declaration.tsx';
import { Mends } from './mends.tsx';
import { Outcomes } from './outcomes.tsx';
import { Resolutions } from './resolutions.tsx';
import { ThrowSummary } from './throw-summary.tsx';

type Props = { hero: Hero; round: Round };

function Spending({ hero, round }: Props): JSX.Element {
  const model = useModel();
  if (round.joinUntil !== undefined) return <p>{words.fight.joining}</p>;
  if (round.spender !== hero.seat)
    return <p>{words.fight.spending(model.nameOf(round.spender))}</p>;
  return round.kind === 'duel' ? (
    <Declaration round={round} />
  ) : (
    <Outcomes hero={hero} round={round} />
  );
}

/** After a throw: its sum, and what can be done with it. */
export function RoundPanel({
  hero,
  round,
  stage,
}: Props & { stage: Stage | undefined }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  // A hero who has chosen to flee needs the map, and not the throw.
  if (model.fleeingWith.value) return <Spending hero={hero} round={round} />;
  const thrown = {
    pieces: piecesOf(round, hero.seat),
    penalty: penaltyOf(board, hero.seat, round),
  };
  return (
    <>
      <ThrowSummary seat={hero.seat} round={round} stage={stage} />
      <Mends hero={hero} {...thrown} />
      <Resolutions {...thrown} />
      <Spending hero={hero} round={round} />
    </>
  );
}
