import type { JSX } from 'preact';
import { isHeard } from '#client/kit/calls/calls.tsx';
import { CommentaryLine } from '#client/kit/screen/commentary.tsx';
import { Log, type LogLine } from '#client/kit/screen/log.tsx';
import { type Model, useModel } from '../model.ts';
import { waitingLine } from '../turn/situation.ts';
import { lineOf } from './words.ts';

function linesOf({ log, feed, nameOf }: Model): LogLine[] {
  return log.value
    .filter((fact) => fact.type !== 'called' || isHeard(feed, fact.seat))
    .map((fact) => ({ key: fact, text: lineOf(fact, nameOf), tone: `log-${fact.type}` }));
}

export function GameLog(): JSX.Element {
  return <Log lines={linesOf(useModel())} />;
}

export function Commentary(): JSX.Element | null {
  const model = useModel();
  const news = linesOf(model).at(-1)?.text;
  return news && !model.board.value.ending ? (
    <CommentaryLine news={news} standing={waitingLine(model)} />
  ) : null;
}
