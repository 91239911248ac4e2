import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import type { Stance } from '#client/app/feed.ts';
import { StandInButton } from '#client/app/table/seat-list.tsx';
import type { Board, Hero } from '#shared/virus/board.ts';
import { restsOnClaims } from '#shared/virus/claims.ts';
import { isClockRunning } from '#shared/virus/clock.ts';
import { startsAt } from '#shared/virus/legality/judge.ts';
import { PATIENCE_MS } from '#shared/virus/limits.ts';
import type { PromptKind } from '#shared/virus/prompts.ts';
import { isAntidoteOut } from '#shared/virus/way-out.ts';
import { useModel } from '../model.ts';
import { NetRedraws } from '../prompts/room-redraws.tsx';
import { HeroBadge } from './pictures.tsx';
import { FATES } from './team.tsx';

const DOING: Record<PromptKind, string> = {
  exitBoss: 'is placing a Boss',
  openingMinion: 'is placing the first creatures',
  event: 'is looking at the event',
  trapCell: 'is laying a trap',
  trapMinion: 'is filling a trap',
  ready: 'is not ready yet',
  clue: 'is reading a clue',
  boss: 'is sizing up a Boss',
  clover: 'may use a clover',
  order: 'is picking the next group to move',
  tie: 'is breaking a tie',
  squeeze: 'is picking who fits into a room',
  victim: 'is picking Verduko’s target',
  breed: 'is placing new creatures',
  deepWound: 'may redraw a deep wound',
  shop: 'is shopping',
  refill: 'may redraw a room card',
};

const WATCHING: Partial<Record<Stance, string>> = {
  watching: 'You are watching',
  broadcast: 'Live',
  replay: 'Replay',
};

/** Names who is awaited, and after a while lets the others move on without them. */
export function Waiting(): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const { awaited, phase, spyMode } = board;
  const hero = model.hero.value;

  const since = Math.min(...awaited.map((one) => one.since));
  const seconds = Math.ceil((since + PATIENCE_MS - model.now.value) / 1000);
  const title = !hero
    ? WATCHING[model.feed.stance]
    : hero.status === 'inside'
      ? 'Waiting'
      : FATES[hero.status];
  return (
    <>
      <h1>{title}</h1>
      {hero && hero.status !== 'inside' && (
        <p>
          {spyMode
            ? 'Your role stays secret, and you may yet win.'
            : 'You still win if the antidote gets out.'}
          {hero.status === 'dead' &&
            ' If one of your wounds was infected, your hero rises as a Boss.'}
        </p>
      )}
      {hero?.status !== 'inside' && model.feed.stance !== 'broadcast' && (
        <small>
          {model.inFocus.value
            ? 'Tap their panel again to see the whole lab.'
            : 'Tap a hero’s panel to follow them.'}
        </small>
      )}
      {phase === 'overtime' && <p>Throws already made are being resolved.</p>}
      {awaited.map(({ seat, kind }) => (
        <p key={seat} class="row">
          <HeroBadge seat={seat} />
          <span>
            <bdi>{model.nameOf(seat)}</bdi> {DOING[kind]}.
          </span>
        </p>
      ))}
      {awaited.map(({ seat }) => (
        <StandInButton key={seat} feed={model.feed} seat={seat} />
      ))}
      {hero && !isClockRunning(board) && awaited.length > 0 && (
        <Button hint="Applies the suggestion for them" {...model.offer({ type: 'hurry' })}>
          Move on without them{seconds > 0 && ` (in ${seconds} s)`}
        </Button>
      )}
    </>
  );
}

function adviceFor(board: Board, hero: Hero): string | false {
  if (isAntidoteOut(board) && board.spyMode)
    return 'The antidote is out. If a spy took it, the loyal win only if one of them gets out uninfected.';
  if (isAntidoteOut(board))
    return 'The antidote is out, and you have won. The game ends with this turn.';
  if (hero.done) return 'You are done. The clock ends early once everyone is.';
  if (hero.holdsExit && !board.wayOpen)
    return 'You hold this Exit until you move or the clock ends.';
  if (hero.stock.cube === 0) return 'You are out of cubes. Press Done to end your turn.';
  if (board.antidote.cell === hero.cell && restsOnClaims(board))
    return 'Press Antidote: every claimed card turns face up, and you learn whether it is real.';
  if (board.antidote.cell === hero.cell) return 'The antidote is here. Press Antidote to take it.';
  if (board.exits.includes(hero.cell) && !board.wayOpen) return 'This is an Exit. Press Activate.';
  if (board.antidote.carrier === hero.seat && board.wayOpen) return 'Get back to Start and leave!';
  return board.turn === 1 && 'Tap a lit room to move. Tap a dashed cell, then a card, to explore.';
}

export function Advice({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const wait = hero.lateStart ? Math.ceil((startsAt(board, hero) - model.now.value) / 1000) : 0;
  const advice =
    wait > 0 ? `Your late start: ${wait} s to wait.` : !board.training && adviceFor(board, hero);
  return (
    <>
      {advice && <p>{advice}</p>}
      <NetRedraws hero={hero} />
    </>
  );
}
