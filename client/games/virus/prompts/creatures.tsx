import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import type { Prompt } from '#shared/virus/prompts.ts';
import { answer } from '../gestures/deciding.ts';
import { useModel } from '../model.ts';
import { HeroBadge } from '../panels/pictures.tsx';
import { Accept } from './accept.tsx';

export function CloverPrompt({ prompt }: { prompt: Prompt<'clover'> }): JSX.Element {
  const model = useModel();
  return (
    <>
      <h1>{words.prompts.clover}</h1>
      <p>{words.prompts.cloverHelp}</p>
      <Button class="primary" keys="Enter" onClick={() => answer(model, prompt, prompt.suggested)}>
        {words.prompts.keepClover}
      </Button>
    </>
  );
}

export function SqueezePrompt({ prompt }: { prompt: Prompt<'squeeze'> }): JSX.Element {
  const model = useModel();
  const group = (ids: string[]) => ids.flatMap((id) => model.board.value.creatures[id] ?? []);
  return (
    <>
      <h1>{words.prompts.squeeze}</h1>
      <p>{words.prompts.squeezeHelp}</p>
      {prompt.options.map(({ entering, pushed }, index) => (
        <Button
          key={`${entering} ${pushed}`}
          pressed={index === prompt.suggested}
          onClick={() => answer(model, prompt, index)}
        >
          {words.prompts.squeezing(group(entering), group(pushed))}
        </Button>
      ))}
      <Accept prompt={prompt} />
    </>
  );
}

export function VictimPrompt({ prompt }: { prompt: Prompt<'victim'> }): JSX.Element {
  const model = useModel();
  return (
    <>
      <h1>{words.prompts.victim}</h1>
      <p>{words.prompts.victimHelp}</p>
      {prompt.options.map(({ seat }, index) => (
        <Button
          key={seat}
          pressed={index === prompt.suggested}
          onClick={() => answer(model, prompt, index)}
        >
          <HeroBadge seat={seat} /> <bdi>{model.nameOf(seat)}</bdi>
        </Button>
      ))}
      <Accept prompt={prompt} />
    </>
  );
}
