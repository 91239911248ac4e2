import type { JSX } from 'preact';
import type { Stage } from '#client/stage/stage.ts';
import { words } from '#client/wording/virus.ts';
import type { Round } from '#shared/virus/board.ts';
import { roundOf } from '#shared/virus/combat.ts';
import { type Model, useModel } from '../model.ts';
import { HeroBadge } from '../panels/pictures.tsx';
import { ThrowSummary } from './throw-summary.tsx';

interface Watched {
  seat: number;
  round: Round;
}

/** The open throw of the hero being followed, or with none followed the one that came first. */
export function watchedRound(model: Model): Watched | undefined {
  const [board, followed] = [model.board.value, model.inFocus.value];
  const round = followed ? roundOf(board, followed.seat) : Object.values(board.rounds)[0];
  return round && { seat: followed?.seat ?? round.spender, round };
}

export function Onlooking(props: Watched & { stage: Stage | undefined }): JSX.Element {
  return (
    <>
      <p class="row">
        <HeroBadge seat={props.seat} />
        <strong>{words.fight.throwing(useModel().nameOf(props.seat))}</strong>
      </p>
      <ThrowSummary {...props} />
    </>
  );
}
