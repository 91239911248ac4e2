import type { JSX } from 'preact';
import type { MapCanvas } from '#client/map/map-canvas.ts';
import type { Round } from '#shared/games/virus/board.ts';
import { roundOf } from '#shared/games/virus/combat/combat.ts';
import { HeroBadge } from '../art/pictures.tsx';
import { followingOf } from '../map/following.ts';
import { type Model, useModel } from '../model.ts';
import { ThrowSummary } from './throw-summary.tsx';
import { fightWords } from './words.ts';

interface Watched {
  seat: number;
  round: Round;
}

/** The open throw of the hero being followed, or with none followed the one that came first. */
export function watchedRound(model: Model): Watched | undefined {
  const [board, followed] = [model.board.value, followingOf(model).focus.value];
  const round = followed ? roundOf(board, followed.seat) : Object.values(board.rounds)[0];
  return round && { seat: followed?.seat ?? round.spender, round };
}

export function WatchedThrow(props: Watched & { canvas: MapCanvas | undefined }): JSX.Element {
  return (
    <>
      <p class="row">
        <HeroBadge seat={props.seat} />
        <strong>{fightWords.throwing(useModel().nameOf(props.seat))}</strong>
      </p>
      <ThrowSummary {...props} />
    </>
  );
}
