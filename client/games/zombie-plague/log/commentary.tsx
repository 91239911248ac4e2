import type { JSX } from 'preact';
import { CommentaryLine } from '#client/kit/screen/commentary.tsx';
import { activityOf } from '../advice/advice-panel.tsx';
import { playheadOf } from '../effects/playhead.ts';
import { useModel } from '../model.ts';
import { linesOf } from './lines.ts';

/** Enough facts for the steps of a whole horde. */
const LOOKED_AT = 80;

/** The latest line of the log that the map has shown, over what is going on now. */
export function Commentary(): JSX.Element | null {
  const model = useModel();
  const [board, names, waiting] = [
    model.board.value,
    model.names.value,
    playheadOf(model).waiting.value,
  ];
  const shown = model.log.value.slice(-LOOKED_AT).filter((fact) => !waiting.includes(fact));
  const news = linesOf(shown, names).at(-1)?.text;
  if (board.ending || !news) return null;
  return (
    <CommentaryLine
      news={news}
      standing={board.mover === undefined ? undefined : activityOf(board, names)}
    />
  );
}
