import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { compact } from '#client/app/preferences.ts';
import { words } from '#client/wording/zombie-plague.ts';
import { usualMode } from '#shared/zombie-plague/aim.ts';
import type { Board, Human } from '#shared/zombie-plague/board.ts';
import { CAR } from '#shared/zombie-plague/content/map.ts';
import { actingHuman, awaitedSeats, isHuman, zombieAt } from '#shared/zombie-plague/figures.ts';
import { adjoining, roomAt } from '#shared/zombie-plague/house.ts';
import { judgeDeed } from '#shared/zombie-plague/legality/humans.ts';
import type { Cast } from '../cast.ts';
import { siegeUpstairs } from '../goals.ts';
import { type Model, useModel } from '../model.ts';
import { Hand } from './cards.tsx';

const { advice, waiting } = words;

function adviceFor(board: Board, human: Human): string {
  if (human.points === 0) return advice.spent;
  if (board.epilogue) return board.epilogue.feud ? advice.feud : advice.truce;
  if (human.square === CAR) return advice.inCar;
  if (!judgeDeed(board, human, { type: 'attack', mode: usualMode(human) })) return advice.attack;
  if (adjoining(board, human.square).some((square) => zombieAt(board, square))) return advice.beset;
  if (!judgeDeed(board, human, { type: 'search' })) return advice.search;
  const { unsearched, open } = siegeUpstairs(board);
  if (unsearched.length > 0) return advice.goSearch;
  if (!roomAt(human.square)) return advice.goInside;
  return open.length > 0 ? advice.goBarricade : advice.goClear;
}

function linesFor(model: Model): [heading: string, line: string] {
  const [board, cast, figure] = [model.board.value, model.cast.value, model.figure.value];
  if (board.phase === 'arriving')
    return [advice.arrive(cast.figure(board.acting ?? '')), advice.arriveHow(board.edges)];
  if (board.phase === 'spawning')
    return [advice.spawn(board.zombiesToPlace), advice.spawnHow(board.edges)];
  if (figure) {
    const line = isHuman(figure) ? adviceFor(board, figure) : advice.zombieHow;
    return [advice.turnOf(cast.figure(figure.id), figure.points), line];
  }
  const isSpent = Object.values(board.zombies).every(({ points }) => points === 0);
  return [advice.horde, isSpent ? advice.hordeSpent : advice.hordeHow];
}

/** A larger screen has every hand in sight already. */
function ActingHand(): JSX.Element | null {
  const board = useModel().board.value;
  return compact.value && !board.prompt ? <Hand cards={actingHuman(board)?.cards} /> : null;
}

export function Advice(): JSX.Element {
  const model = useModel();
  const [heading, line] = linesFor(model);
  return (
    <>
      <h1 class="act-text">{heading}</h1>
      <p>{line}</p>
      <ActingHand />
      {model.board.value.phase === 'arriving' && (
        <Button class="primary fresh" keys="Enter" {...model.offer({ type: 'acceptPlaces' })}>
          {advice.placeForMe}
        </Button>
      )}
    </>
  );
}

function activityOf(board: Board, cast: Cast): string {
  const { prompt, phase, acting = '', mover = 0 } = board;
  const human = actingHuman(board);
  if (prompt) return waiting.question(prompt.kind, cast.figure(prompt.human));
  if (human) return waiting.human(cast.figure(human.id), human.points);
  if (phase === 'arriving') return waiting.arriving(cast.figure(acting));
  return phase === 'spawning' ? waiting.spawning : waiting.zombies(cast.seat(mover));
}

export function Waiting(): JSX.Element {
  const model = useModel();
  const [board, cast] = [model.board.value, model.cast.value];
  const withdrawal = model.offer({ type: 'undo' });
  return (
    <>
      <h1>{waiting.title(awaitedSeats(board).map(cast.seat))}</h1>
      <p class="muted">{activityOf(board, cast)}</p>
      <ActingHand />
      {!withdrawal.whyNot && <Button {...withdrawal}>{waiting.withdraw}</Button>}
    </>
  );
}
