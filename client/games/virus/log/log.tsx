import type { JSX } from 'preact';
import { perModel } from '#client/kit/model.ts';
import type { LogLine } from '#client/kit/screen/log.tsx';
import { Log } from '#client/kit/screen/log.tsx';
import type { Fact } from '#shared/games/virus/facts.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { unmaskingOf } from '../ending/unmasking.ts';
import type { Model } from '../model.ts';
import { useModel } from '../model.ts';
import { logWords } from './words.ts';

/** A fact's words never change, and wording hundreds of them at every step would be felt. */
const knownLinesOf = perModel((_: Model) => new WeakMap<Fact, LogLine[]>());

function linesOf(model: Model, fact: Fact): LogLine[] {
  const text = logWords.line(fact, model.nameOf, hasClock(model.board.peek()));
  const tone = fact.type === 'heroOut' && fact.status === 'left' ? 'heroLeft' : fact.type;
  return text ? [{ key: fact, text, tone }] : [];
}

export function GameLog(): JSX.Element {
  const model = useModel();
  const known = knownLinesOf(model);
  for (const fact of model.log.value) if (!known.has(fact)) known.set(fact, linesOf(model, fact));
  const told = unmaskingOf(model).isUnderWay.value
    ? model.log.value.filter(({ type }) => type !== 'ended')
    : model.log.value;
  return <Log lines={told.flatMap((fact) => known.get(fact) ?? [])} />;
}
