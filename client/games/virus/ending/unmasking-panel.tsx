import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '#client/kit/controls/controls.tsx';
import { isInfected } from '#shared/games/virus/turn/victory.ts';
import { HeroBadge } from '../art/pictures.tsx';
import { type Model, useModel } from '../model.ts';
import type { UnmaskingStage } from './unmasking.ts';
import { unmaskingOf } from './unmasking.ts';
import { endingWords, unmaskingWords } from './words.ts';

function linesOf(
  { board: { value: board }, nameOf }: Model,
  stage: UnmaskingStage,
): [seat: number | undefined, text: string][] {
  const spy = board.heroes.find(({ role }) => role === 'spy');
  switch (stage.kind) {
    case 'suspicions': {
      const suspected = board.heroes.flatMap(({ seat }): [number, string][] => {
        const by = board.heroes
          .filter(({ suspects }) => suspects === seat)
          .map((one) => nameOf(one.seat));
        return by.length > 0 ? [[seat, unmaskingWords.suspected(nameOf(seat), by)]] : [];
      });
      return suspected.length > 0 ? suspected : [[undefined, unmaskingWords.noSuspicion]];
    }
    case 'infection': {
      const infected = board.heroes.filter(isInfected);
      if (infected.length === 0) return [[undefined, unmaskingWords.noInfection]];
      return infected.map(({ seat }) => [seat, unmaskingWords.infected(nameOf(seat))]);
    }
    case 'spy':
      return [[spy?.seat, spy ? unmaskingWords.spy(nameOf(spy.seat)) : endingWords.noSpy]];
    case 'lie':
      return [[stage.seat, unmaskingWords.lie(nameOf(stage.seat), stage.held, stage.claims)]];
  }
}

export function UnmaskingPanel(): JSX.Element {
  const model = useModel();
  const { shown, skip } = unmaskingOf(model);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(
    () => list.current?.lastElementChild?.scrollIntoView({ block: 'nearest' }),
    [shown.value.length],
  );
  return (
    <>
      <h1>{unmaskingWords.title}</h1>
      <ol class="unmasking" ref={list} aria-live="polite">
        {shown.value.map((stage, at) => (
          <li key={at} class={`of-${stage.kind}`}>
            <h2>{unmaskingWords.stages[stage.kind]}</h2>
            {linesOf(model, stage).map(([seat, text]) => (
              <p key={text} class="row">
                {seat !== undefined && <HeroBadge seat={seat} />}
                {text}
              </p>
            ))}
          </li>
        ))}
      </ol>
      {model.feed.viewMode !== 'broadcast' && (
        <Button keys="Enter" onClick={skip}>
          {unmaskingWords.skip}
        </Button>
      )}
    </>
  );
}
