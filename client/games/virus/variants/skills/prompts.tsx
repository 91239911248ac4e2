import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Hero } from '#shared/games/virus/board.ts';
import type { Prompt } from '#shared/games/virus/prompts.ts';
import { cubesUnbid } from '#shared/games/virus/variants/auction.ts';
import { required } from '#shared/lists.ts';
import { useModel } from '../../model.ts';
import { answer } from '../../prompts/targets.ts';
import { SkillCards } from './skill-cards.tsx';
import { skillWords } from './words.ts';

/** VV-26 */
export function DraftPrompt({ prompt }: { prompt: Prompt<'draftSkill'> }): JSX.Element {
  const model = useModel();
  const { skill } = required(prompt.options[prompt.suggested], 'suggestion');
  return (
    <>
      <h1>{skillWords.draft}</h1>
      <p>{skillWords.draftHelp}</p>
      <SkillCards prompt={prompt} />
      <Button class="primary" keys="Enter" onClick={() => answer(model, prompt, prompt.suggested)}>
        {skillWords.takeSuggested(skill)}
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
      <h1>{skillWords.auction}</h1>
      <p>{skillWords.auctionHelp(cubesUnbid(board, hero))}</p>
      <SkillCards prompt={prompt} />
      <Button class="primary" keys="Enter" onClick={() => answer(model, prompt, pass)}>
        {skillWords.pass(prompt.about.passes === board.heroes.length - 1)}
      </Button>
    </>
  );
}
