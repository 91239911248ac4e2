// What a dead hero's player is asked.

import type { JSX } from 'preact';
import { ArmedButton, Button } from '#client/kit/controls/controls.tsx';
import type { Prompt } from '#shared/games/virus/prompts.ts';
import { HeroBadge } from '../art/pictures.tsx';
import { useModel } from '../model.ts';
import { Accept } from '../prompts/accept.tsx';
import { answer } from '../prompts/targets.ts';
import { variantWords } from './words.ts';

/** VV-3 */
export function ComeBackPrompt({ prompt }: { prompt: Prompt<'comeBack'> }): JSX.Element {
  const model = useModel();
  return (
    <>
      <h1>{variantWords.comeBack}</h1>
      <p>{variantWords.comeBackHelp}</p>
      {prompt.options.map(({ seat }, index) => (
        <Button
          key={seat}
          pressed={index === prompt.suggested}
          onClick={() => answer(model, prompt, index)}
        >
          <HeroBadge seat={seat} /> {variantWords.beside(model.nameOf(seat))}
        </Button>
      ))}
      <Accept prompt={prompt} />
    </>
  );
}

/** VV-9 */
export function ChangeSidesPrompt({ prompt }: { prompt: Prompt<'changeSides'> }): JSX.Element {
  const model = useModel();
  const change = prompt.options.findIndex(({ changes }) => changes);
  return (
    <>
      <h1 class="enemy-text">{variantWords.changeSides}</h1>
      <p>{variantWords.changeSidesHelp}</p>
      <div class="row even">
        <Button
          class="primary"
          keys="Enter"
          onClick={() => answer(model, prompt, prompt.suggested)}
        >
          {variantWords.stay}
        </Button>
        <ArmedButton price={variantWords.changePrice} onClick={() => answer(model, prompt, change)}>
          {variantWords.change}
        </ArmedButton>
      </div>
    </>
  );
}
