// What a dead hero's player is asked.
import type { JSX } from 'preact';
import { ArmedButton, Button } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import type { Prompt } from '#shared/virus/prompts.ts';
import { answer } from '../gestures/deciding.ts';
import { useModel } from '../model.ts';
import { HeroBadge } from '../panels/pictures.tsx';
import { Accept } from './accept.tsx';

/** VV-3 */
export function ComeBackPrompt({ prompt }: { prompt: Prompt<'comeBack'> }): JSX.Element {
  const model = useModel();
  return (
    <>
      <h1>{words.variantPrompts.comeBack}</h1>
      <p>{words.variantPrompts.comeBackHelp}</p>
      {prompt.options.map(({ seat }, index) => (
        <Button
          key={seat}
          pressed={index === prompt.suggested}
          onClick={() => answer(model, prompt, index)}
        >
          <HeroBadge seat={seat} /> {words.variantPrompts.beside(model.nameOf(seat))}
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
      <h1 class="enemy-text">{words.variantPrompts.changeSides}</h1>
      <p>{words.variantPrompts.changeSidesHelp}</p>
      <div class="row even">
        <Button
          class="primary"
          keys="Enter"
          onClick={() => answer(model, prompt, prompt.suggested)}
        >
          {words.variantPrompts.stay}
        </Button>
        <ArmedButton
          price={words.variantPrompts.changePrice}
          onClick={() => answer(model, prompt, change)}
        >
          {words.variantPrompts.change}
        </ArmedButton>
      </div>
    </>
  );
}
