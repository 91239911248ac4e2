import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { perModel } from '#client/kit/model.ts';
import { reducedMotion } from '#client/kit/preferences.ts';
import { required } from '#shared/lists.ts';
import { throwWords } from '../combat/throw-words.ts';
import { type Model, useModel } from '../model.ts';
import { paintThrow, restsOf, THROW_BOARD } from './board.ts';
import { flickOf } from './flick.ts';
import type { ThrowReport } from './report.ts';
import { TUMBLE_MS, tumble } from './tumble.ts';

/** Sharp at any size up to a broadcast's. */
const RESOLUTION = 3;

/** When each throw was first seen, so that a panel that is made anew does not throw it again. */
const beganAtOf = perModel((_: Model) => new Map<string, number>());

/** The throw board, on which the pieces land. */
export function ThrowView({ report: { round, thrown } }: { report: ThrowReport }): JSX.Element {
  const model = useModel();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = THROW_BOARD;
  const { seat, pieces, rerolls } = thrown;
  useLayoutEffect(() => {
    const brush = canvas.current?.getContext('2d');
    if (!brush) return undefined;
    const [id, beganAt] = [`${round} ${seat} ${rerolls}`, beganAtOf(model)];
    const start = beganAt.get(id) ?? performance.now();
    beganAt.set(id, start);
    const heading = seat === model.seat.peek() ? flickOf(model).heading : 0;
    const moments = tumble(restsOf(pieces), THROW_BOARD, round + rerolls, heading);
    let frame = 0;
    const paint = (): void => {
      const progress = reducedMotion.peek()
        ? 1
        : Math.min(1, (performance.now() - start) / TUMBLE_MS);
      const poses = required(moments[Math.floor(progress * (moments.length - 1))], 'moment');
      brush.setTransform(RESOLUTION, 0, 0, RESOLUTION, 0, 0);
      brush.lineJoin = 'round';
      brush.clearRect(0, 0, width, height);
      paintThrow(brush, { pieces, avatar: model.avatarOf(seat) }, poses, progress === 1);
      if (progress < 1) frame = requestAnimationFrame(paint);
    };
    paint();
    return () => cancelAnimationFrame(frame);
  }, [model, round, thrown]);
  return (
    <div
      class="throw-board"
      role="img"
      aria-label={throwWords.board}
      data-hint={throwWords.boardHint}
    >
      <canvas ref={canvas} width={width * RESOLUTION} height={height * RESOLUTION} />
    </div>
  );
}
