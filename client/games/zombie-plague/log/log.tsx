import type { JSX } from 'preact';
import { Log } from '#client/kit/screen/log.tsx';
import { useModel } from '../model.ts';
import { linesOf, toneOf } from './lines.ts';

export function GameLog(): JSX.Element {
  const { log, names } = useModel();
  const lines = linesOf(log.value, names.value);
  return (
    <Log lines={lines.map(({ first, text }) => ({ key: first, text, tone: toneOf(first) }))} />
  );
}
