import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import { CREATURE_PROMPTS, type Prompt } from '#shared/games/virus/prompts.ts';
import { commandsOf } from '../controls/commands.ts';
import { useModel } from '../model.ts';
import { answer } from './targets.ts';
import { promptWords } from './words.ts';

export function Accept({ prompt }: { prompt: Prompt }): JSX.Element {
  const model = useModel();
  // A trap may release minions.
  const leadsToMore = CREATURE_PROMPTS.includes(prompt.kind) || prompt.kind === 'trapCell';
  const acceptRest = (): void => {
    commandsOf(model).send({ type: 'acceptRest', prompt: prompt.id });
  };
  return (
    <div class="row even">
      <Button class="primary" keys="Enter" onClick={() => answer(model, prompt, prompt.suggested)}>
        {promptWords.accept}
      </Button>
      {leadsToMore && (
        <Button keys="N" hint={promptWords.acceptRestHint} onClick={acceptRest}>
          {promptWords.acceptRest}
        </Button>
      )}
    </div>
  );
}
