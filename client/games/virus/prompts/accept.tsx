import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import { CREATURE_PROMPTS, type Prompt } from '#shared/virus/prompts.ts';
import { answer } from '../gestures/deciding.ts';
import { useModel } from '../model.ts';

export function Accept({ prompt }: { prompt: Prompt }): JSX.Element {
  const model = useModel();
  // A trap may release minions.
  const leadsToMore = CREATURE_PROMPTS.includes(prompt.kind) || prompt.kind === 'trapCell';
  const acceptRest = (): void => {
    model.send({ type: 'acceptRest', prompt: prompt.id });
  };
  return (
    <div class="row even">
      <Button class="primary" keys="Enter" onClick={() => answer(model, prompt, prompt.suggested)}>
        {words.prompts.accept}
      </Button>
      {leadsToMore && (
        <Button keys="N" hint={words.prompts.acceptRestHint} onClick={acceptRest}>
          {words.prompts.acceptRest}
        </Button>
      )}
    </div>
  );
}
