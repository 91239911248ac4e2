import type { JSX } from 'preact';
import { isHeard } from '#client/kit/calls/calls.tsx';
import { CommentaryLine } from '#client/kit/screen/commentary.tsx';
import type { LogLine } from '#client/kit/screen/log.tsx';
import { Log } from '#client/kit/screen/log.tsx';
import { playheadOf } from '../effects/playhead.ts';
import { type Model, useModel } from '../model.ts';
import { waitingLine } from '../turn/words.ts';
import { lineOf } from './words.ts';

/** As far as the map has shown them. */
function linesOf(model: Model): LogLine[] {
  const waiting = playheadOf(model).waiting.value;
  return model.log.value.flatMap((fact) => {
    const isTold =
      !waiting.includes(fact) && (fact.type !== 'called' || isHeard(model.feed, fact.seat));
    const text = isTold && lineOf(fact, model.nameOf);
    return text ? { key: fact, text, tone: `log-${fact.type}` } : [];
  });
}

export function GameLog(): JSX.Element {
  return <Log lines={linesOf(useModel())} />;
}

/** A small screen has the last lines over the map, and the rest in a sheet. */
export function LatestNews(): JSX.Element {
  return (
    <div class="latest" role="status">
      {linesOf(useModel())
        .slice(-3)
        .map(({ key, text, tone }) => (
          <p key={key} class={tone}>
            {text}
          </p>
        ))}
    </div>
  );
}

export function Commentary(): JSX.Element | null {
  const model = useModel();
  const news = linesOf(model).at(-1)?.text;
  return news && !model.board.value.ending ? (
    <CommentaryLine news={news} standing={waitingLine(model)} />
  ) : null;
}
