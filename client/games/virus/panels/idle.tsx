import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { StandInButton } from '#client/app/table/seat-list.tsx';
import { words } from '#client/wording/virus.ts';
import type { Board, Hero } from '#shared/virus/board.ts';
import { restsOnClaims } from '#shared/virus/claims.ts';
import { isClockRunning } from '#shared/virus/clock.ts';
import { startsAt } from '#shared/virus/legality/judge.ts';
import { PATIENCE_MS } from '#shared/virus/limits.ts';
import { isAntidoteOut } from '#shared/virus/way-out.ts';
import { compact } from '../compact.ts';
import { useModel } from '../model.ts';
import { NetRedraws } from '../prompts/room-redraws.tsx';
import { HeroBadge } from './pictures.tsx';
import { Revealed } from './team.tsx';

/** Names who is awaited, and after a while lets the others move on without them. */
export function Waiting(): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const { awaited, phase, spyMode } = board;
  const hero = model.hero.value;

  const since = Math.min(...awaited.map((one) => one.since));
  const seconds = Math.ceil((since + PATIENCE_MS - model.now.value) / 1000);
  const title = !hero
    ? words.waiting.stances[model.feed.stance]
    : hero.status === 'inside'
      ? words.waiting.title
      : words.team.fates[hero.status];
  return (
    <>
      <h1>{title}</h1>
      {hero && hero.status !== 'inside' && (
        <p>{words.waiting.out(spyMode, hero.status === 'dead')}</p>
      )}
      {hero?.status !== 'inside' && model.feed.stance !== 'broadcast' && (
        <small>{model.inFocus.value ? words.waiting.unfollow : words.waiting.follow}</small>
      )}
      {compact.value &&
        board.heroes.map((one) => (
          <Revealed key={one.seat} board={board} hero={one} name={model.nameOf(one.seat)} />
        ))}
      {phase === 'overtime' && <p>{words.waiting.overtime}</p>}
      {awaited.map(({ seat, kind }) => (
        <p key={seat} class="row">
          <HeroBadge seat={seat} />
          <span>{words.waiting.awaited(model.nameOf(seat), kind)}</span>
        </p>
      ))}
      {awaited.map(({ seat }) => (
        <StandInButton key={seat} feed={model.feed} seat={seat} />
      ))}
      {hero && !isClockRunning(board) && awaited.length > 0 && (
        <Button hint={words.waiting.hurryHint} {...model.offer({ type: 'hurry' })}>
          {words.waiting.hurry(seconds)}
        </Button>
      )}
    </>
  );
}

function adviceFor(board: Board, hero: Hero): string | false {
  if (isAntidoteOut(board) && board.spyMode) return words.advice.outWithSpy;
  if (isAntidoteOut(board)) return words.advice.won;
  if (hero.done) return words.advice.done;
  if (hero.holdsExit && !board.wayOpen) return words.advice.holdingExit;
  if (hero.stock.cube === 0) return words.advice.noCubes;
  if (board.antidote.cell === hero.cell && restsOnClaims(board)) return words.advice.testToken;
  if (board.antidote.cell === hero.cell) return words.advice.take;
  if (board.exits.includes(hero.cell) && !board.wayOpen) return words.advice.activate;
  if (board.antidote.carrier === hero.seat && board.wayOpen) return words.advice.leave;
  return board.turn === 1 && words.advice.firstTurn;
}

export function Advice({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const wait = hero.lateStart ? Math.ceil((startsAt(board, hero) - model.now.value) / 1000) : 0;
  const advice =
    wait > 0 ? words.advice.lateStart(wait) : !board.training && adviceFor(board, hero);
  return (
    <>
      {advice && <p>{advice}</p>}
      <NetRedraws hero={hero} />
    </>
  );
}
