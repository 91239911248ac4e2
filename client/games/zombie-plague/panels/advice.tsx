import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { compact } from '#client/app/preferences.ts';
import { Missed } from '#client/app/table/seat-list.tsx';
import { words } from '#client/wording/zombie-plague.ts';
import type { Board } from '#shared/zombie-plague/board.ts';
import { CAR } from '#shared/zombie-plague/content/map.ts';
import { actingHuman, awaitedSeats, isHuman } from '#shared/zombie-plague/figures.ts';
import { victimOf } from '#shared/zombie-plague/horde/instinct.ts';
import { adviceFor, overrunWarning } from '../advice.ts';
import type { Cast } from '../cast.ts';
import { type Model, useModel } from '../model.ts';
import { isHordeSpent, isHordeTurn, loneZombie } from '../turns.ts';
import { Hand } from './cards.tsx';

const { advice, waiting } = words;

function linesFor(model: Model): [heading: string, line: string] {
  const [board, cast, figure] = [model.board.value, model.cast.value, model.figure.value];
  if (board.phase === 'arriving')
    return [advice.arrive(cast.figure(board.acting ?? '')), advice.arriveHow(board.edges)];
  if (board.phase === 'spawning')
    return [advice.spawn(board.zombiesToPlace), advice.spawnHow(board.edges)];
  const lone = loneZombie(board);
  if (lone) {
    const line = lone.points > 0 ? advice.ownZombieHow : advice.spent;
    return [advice.turnOf(cast.figure(lone.id), lone.points), line];
  }
  if (figure) {
    const hasSetOut = model.unfinished.get(figure.id)?.round === board.round;
    const line = isHuman(figure)
      ? adviceFor(board, figure, cast.figure, hasSetOut)
      : advice[victimOf(board, figure) ? 'biteHow' : 'zombieHow'];
    return [advice.turnOf(cast.figure(figure.id), figure.points), line];
  }
  const how = board.zombieSide.includes(board.mover ?? -1) ? advice.hordeHow : advice.byHandHow;
  return [advice.horde, isHordeSpent(board) ? advice.hordeSpent : how];
}

/** A larger screen has every hand in sight already. */
function ActingHand(): JSX.Element | null {
  const board = useModel().board.value;
  return compact.value && !board.prompt ? <Hand cards={actingHuman(board)?.cards} /> : null;
}

/** It ends the turn, and appears where a move was just confirmed, so at first it ignores taps. */
function AcceptMoves(): JSX.Element {
  const model = useModel();
  const { acting, undoable } = model.board.value;
  return (
    <Button
      class={`primary fresh ${acting || undoable > 0 ? 'slowly' : ''}`}
      keys="A"
      hint={advice.acceptHint}
      {...model.offer({ type: 'acceptHorde' })}
    >
      {advice.accept}
    </Button>
  );
}

export function Advice(): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const [heading, line] = linesFor(model);
  return (
    <>
      <h1 class="act-text">{heading}</h1>
      <p>{line}</p>
      {actingHuman(board)?.square === CAR && <p class="warning">{overrunWarning(board)}</p>}
      <ActingHand />
      {board.phase === 'arriving' && (
        <Button class="primary fresh" keys="Enter" {...model.offer({ type: 'acceptPlaces' })}>
          {advice.placeForMe}
        </Button>
      )}
      {isHordeTurn(board) && !isHordeSpent(board) && !model.isBehind.value && <AcceptMoves />}
    </>
  );
}

function activityOf(board: Board, cast: Cast): string {
  const { prompt, phase, acting = '', mover = 0 } = board;
  const actor = actingHuman(board) ?? loneZombie(board);
  if (prompt) return waiting.question(prompt.kind, cast.figure(prompt.human));
  if (actor) return waiting.figure(cast.figure(actor.id), actor.points);
  if (phase === 'arriving') return waiting.arriving(cast.figure(acting));
  return phase === 'spawning' ? waiting.spawning : waiting.zombies(cast.seat(mover));
}

export function MissedPlayers(): JSX.Element {
  const { feed, board } = useModel();
  return (
    <>
      {awaitedSeats(board.value).map((seat) => (
        <Missed key={seat} feed={feed} seat={seat} />
      ))}
    </>
  );
}

export function Waiting(): JSX.Element {
  const model = useModel();
  const [board, cast] = [model.board.value, model.cast.value];
  const isBeaten = board.epilogue && board.zombieSide.includes(model.player.value ?? -1);
  const withdrawal = model.offer({ type: 'undo' });
  return (
    <>
      <h1>{waiting.title(awaitedSeats(board).map(cast.seat))}</h1>
      <p class="muted">{activityOf(board, cast)}</p>
      {isBeaten && <p>{waiting.beaten}</p>}
      <MissedPlayers />
      <ActingHand />
      {!withdrawal.whyNot && <Button {...withdrawal}>{waiting.withdraw}</Button>}
    </>
  );
}
