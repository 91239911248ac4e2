import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Prompt } from '#shared/games/virus/prompts.ts';
import { HeroBadge } from '../art/pictures.tsx';
import { useModel } from '../model.ts';
import { Accept } from '../prompts/accept.tsx';
import { answer } from '../prompts/targets.ts';
import { promptWords } from '../prompts/words.ts';

export function CloverPrompt({ prompt }: { prompt: Prompt<'clover'> }): JSX.Element {
  const model = useModel();
  return (
    <>
      <h1>{promptWords.clover}</h1>
      <p>{promptWords.cloverHelp}</p>
      <Button class="primary" keys="Enter" onClick={() => answer(model, prompt, prompt.suggested)}>
        {promptWords.keepClover}
      </Button>
    </>
  );
}

export function SqueezePrompt({ prompt }: { prompt: Prompt<'squeeze'> }): JSX.Element {
  const model = useModel();
  const group = (ids: string[]) => ids.flatMap((id) => model.board.value.creatures[id] ?? []);
  return (
    <>
      <h1>{promptWords.squeeze}</h1>
      <p>{promptWords.squeezeHelp}</p>
      {prompt.options.map(({ entering, pushed }, index) => (
        <Button
          key={`${entering} ${pushed}`}
          pressed={index === prompt.suggested}
          onClick={() => answer(model, prompt, index)}
        >
          {promptWords.squeezing(group(entering), group(pushed))}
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
      <h1>{promptWords.victim}</h1>
      <p>{promptWords.victimHelp}</p>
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
