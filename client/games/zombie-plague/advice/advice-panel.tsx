import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import { compact } from '#client/kit/preferences.ts';
import { AbsentPlayerNotice } from '#client/shell/table/seat-list.tsx';
import type { Board } from '#shared/games/zombie-plague/board.ts';
import { CAR } from '#shared/games/zombie-plague/content/map.ts';
import { actingHuman, awaitedSeats, isHuman } from '#shared/games/zombie-plague/figures.ts';
import { victimOf } from '#shared/games/zombie-plague/horde/zombie-steps.ts';
import { Hand } from '../cards/cards.tsx';
import { commandsOf } from '../controls/commands.ts';
import { selectionOf } from '../controls/selection.ts';
import type { FigureNames } from '../humans/figure-names.ts';
import { type Model, useModel } from '../model.ts';
import { steeringOf } from '../plans/steering.ts';
import { isHordeSpent, isHordeTurn, loneZombie } from '../turn/turns.ts';
import { adviceFor, overrunWarning } from './advice.ts';
import { adviceWords, waitingWords } from './words.ts';

function linesFor(model: Model): [heading: string, line: string] {
  const [board, names, figure] = [
    model.board.value,
    model.names.value,
    steeringOf(model).figure.value,
  ];
  if (board.phase === 'arriving')
    return [
      adviceWords.arrive(names.figure(board.acting ?? '')),
      adviceWords.arriveHow(board.edges),
    ];
  if (board.phase === 'spawning')
    return [adviceWords.spawn(board.zombiesToPlace), adviceWords.spawnHow(board.edges)];
  const lone = loneZombie(board);
  if (lone) {
    const line = lone.points > 0 ? adviceWords.ownZombieHow : adviceWords.spent;
    return [adviceWords.turnOf(names.figure(lone.id), lone.points), line];
  }
  if (figure) {
    const hasSetOut = selectionOf(model).unfinished.value[figure.id]?.round === board.round;
    const line = isHuman(figure)
      ? adviceFor(board, figure, names.figure, hasSetOut)
      : adviceWords[victimOf(board, figure) ? 'biteHow' : 'zombieHow'];
    return [adviceWords.turnOf(names.figure(figure.id), figure.points), line];
  }
  const how = board.zombieSide.includes(board.mover ?? -1)
    ? adviceWords.hordeHow
    : adviceWords.byHandHow;
  return [adviceWords.horde, isHordeSpent(board) ? adviceWords.hordeSpent : how];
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
      hint={adviceWords.acceptHint}
      {...commandsOf(model).offer({ type: 'acceptHorde' })}
    >
      {adviceWords.accept}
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
        <Button
          class="primary fresh"
          keys="Enter"
          {...commandsOf(model).offer({ type: 'acceptPlaces' })}
        >
          {adviceWords.placeForMe}
        </Button>
      )}
      {isHordeTurn(board) && !isHordeSpent(board) && !model.prediction.isBehind.value && (
        <AcceptMoves />
      )}
    </>
  );
}

export function activityOf(board: Board, names: FigureNames): string {
  const { prompt, phase, acting = '', mover = 0 } = board;
  const actor = actingHuman(board) ?? loneZombie(board);
  if (prompt) return waitingWords.question(prompt.kind, names.figure(prompt.human));
  if (actor) return waitingWords.figure(names.figure(actor.id), actor.points);
  if (phase === 'arriving') return waitingWords.arriving(names.figure(acting));
  return phase === 'spawning' ? waitingWords.spawning : waitingWords.zombies(names.seat(mover));
}

export function AbsentPlayers(): JSX.Element {
  const { feed, board } = useModel();
  return (
    <>
      {awaitedSeats(board.value).map((seat) => (
        <AbsentPlayerNotice key={seat} feed={feed} seat={seat} />
      ))}
    </>
  );
}

export function Waiting(): JSX.Element {
  const model = useModel();
  const [board, names] = [model.board.value, model.names.value];
  const isBeaten = board.epilogue && board.zombieSide.includes(model.player.value ?? -1);
  const withdrawal = commandsOf(model).offer({ type: 'undo' });
  return (
    <>
      <h1>{waitingWords.title(awaitedSeats(board).map(names.seat))}</h1>
      <p class="muted">{activityOf(board, names)}</p>
      {isBeaten && <p>{waitingWords.beaten}</p>}
      <AbsentPlayers />
      <ActingHand />
      {!withdrawal.whyNot && <Button {...withdrawal}>{waitingWords.withdraw}</Button>}
    </>
  );
}
