import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import { required } from '#shared/lists.ts';
import type { Hero } from '#shared/virus/board.ts';
import type { Prompt } from '#shared/virus/prompts.ts';
import { cubesUnbid } from '#shared/virus/variants/auction.ts';
import { answer } from '../gestures/deciding.ts';
import { useModel } from '../model.ts';
import { SkillCards } from '../skills/skill-cards.tsx';

/** VV-26 */
export function DraftPrompt({ prompt }: { prompt: Prompt<'draftSkill'> }): JSX.Element {
  const model = useModel();
  const { skill } = required(prompt.options[prompt.suggested], 'suggestion');
  return (
    <>
      <h1>{words.skills.draft}</h1>
      <p>{words.skills.draftHelp}</p>
      <SkillCards prompt={prompt} />
      <Button class="primary" keys="Enter" onClick={() => answer(model, prompt, prompt.suggested)}>
        {words.skills.takeSuggested(skill)}
      </Button>
    </>
  );
}

/** VV-27 */
export function BidPrompt({ hero, prompt }: { hero: Hero; prompt: Prompt<'bid'> }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const pass = prompt.options.findIndex(({ skill }) => !skill);
  return (
    <>
      <h1>{words.skills.auction}</h1>
      <p>{words.skills.auctionHelp(cubesUnbid(board, hero))}</p>
      <SkillCards prompt={prompt} />
      <Button class="primary" keys="Enter" onClick={() => answer(model, prompt, pass)}>
        {words.skills.pass(prompt.about.passes === board.heroes.length - 1)}
      </Button>
    </>
  );
}
