import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import type { Prompt } from '#shared/virus/prompts.ts';
import { answer } from '../gestures/deciding.ts';
import { useModel } from '../model.ts';

export function Accept({ prompt }: { prompt: Prompt }): JSX.Element {
  const model = useModel();
  const acceptRest = (): void => {
    model.send({ type: 'acceptRest', prompt: prompt.id });
  };
  return (
    <div class="row even">
      <Button class="primary" keys="Enter" onClick={() => answer(model, prompt, prompt.suggested)}>
        Accept
      </Button>
      <Button
        keys="N"
        hint="Take this suggestion, and all your other creature suggestions in this phase"
        onClick={acceptRest}
      >
        Accept the rest
      </Button>
    </div>
  );
}
