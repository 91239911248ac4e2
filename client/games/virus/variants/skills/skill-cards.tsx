import type { JSX } from 'preact';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import type { SkillOffer } from '#shared/games/virus/board.ts';
import type { Prompt } from '#shared/games/virus/prompts.ts';
import { HeroBadge } from '../../art/pictures.tsx';
import { targetWords } from '../../controls/target-words.ts';
import { useModel } from '../../model.ts';
import { answer } from '../../prompts/targets.ts';
import { SKILL_ICONS } from './icons.ts';
import { skillWords } from './words.ts';

type SkillPrompt = Prompt<'draftSkill' | 'bid'>;

function Face({ offer, note }: { offer: SkillOffer; note?: string | false }): JSX.Element {
  const { skill, bidder, bid } = offer;
  const model = useModel();
  return (
    <>
      <Icon outline={SKILL_ICONS[skill]} />
      <span class="lines grow">
        <strong>
          {skillWords.name(skill)} {note && <small class="act-text">{note}</small>}
        </strong>
        <small>{skillWords.text(skill)}</small>
        {bidder !== undefined && (
          <small class="bidder">
            <HeroBadge seat={bidder} /> {skillWords.heldBy(model.nameOf(bidder), bid)}
          </small>
        )}
      </span>
    </>
  );
}

function Choosable({ offer, prompt }: { offer: SkillOffer; prompt: SkillPrompt }): JSX.Element {
  const model = useModel();
  const option = prompt.options.findIndex(({ skill }) => skill === offer.skill);
  const whyNot = offer.bidder === prompt.seat ? skillWords.alreadyYours : skillWords.tooDear;
  return (
    <Button
      class="skill"
      whyNot={option < 0 ? whyNot : undefined}
      onClick={() => answer(model, prompt, option)}
    >
      <Face offer={offer} note={option === prompt.suggested && targetWords.suggested} />
      {prompt.kind === 'bid' && option >= 0 && <b>{skillWords.raise(offer.bid + 1)}</b>}
    </Button>
  );
}

/** VV-26, VV-27: the cards that are laid out. Without a prompt they are only to be read. */
export function SkillCards({ prompt }: { prompt?: SkillPrompt }): JSX.Element | null {
  const { skillOffers } = useModel().board.value;
  if (skillOffers.length === 0) return null;
  return (
    <ul class="skill-cards" aria-label={skillWords.title}>
      {skillOffers.map((offer) => (
        <li key={offer.skill} class={prompt ? '' : 'panel skill'}>
          {prompt ? <Choosable offer={offer} prompt={prompt} /> : <Face offer={offer} />}
        </li>
      ))}
    </ul>
  );
}
