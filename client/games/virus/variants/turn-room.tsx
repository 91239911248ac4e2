import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { RoomCard } from '#shared/games/virus/board.ts';
import { SIDES } from '#shared/games/virus/map/grid.ts';
import { isOpen, turned } from '#shared/games/virus/map/openings.ts';
import type { Prompt } from '#shared/games/virus/prompts.ts';
import { CardPicture } from '../art/pictures.tsx';
import { cardWords } from '../building/words.ts';
import { targetWords } from '../controls/target-words.ts';
import { useModel } from '../model.ts';
import { Accept } from '../prompts/accept.tsx';
import { answer } from '../prompts/targets.ts';
import { variantWords } from './words.ts';

function labelOf(card: RoomCard, turns: number): string {
  const { openings, lab: corner } = turned(card, turns);
  const open = SIDES.filter((side) => isOpen(openings, side));
  const gains = { completesLab: false, findsAntidote: false, breaches: 0 };
  return cardWords.lay({ card, open, corner, ...gains });
}

/** VV-10 */
export function TurnRoomPrompt({ prompt }: { prompt: Prompt<'turnRoom'> }): JSX.Element {
  const model = useModel();
  const { card } = prompt.about;
  return (
    <>
      <h1>{variantWords.turnRoom}</h1>
      <p>{variantWords.turnRoomHelp(card)}</p>
      <ul class="way-choices">
        {prompt.options.map(({ turns }, index) => (
          <li key={turns}>
            <Button
              label={labelOf(card, turns)}
              keys={String(index + 1)}
              pressed={index === prompt.suggested}
              onClick={() => answer(model, prompt, index)}
            >
              <CardPicture card={card} turns={turns} />
            </Button>
            {index === prompt.suggested && <small>{targetWords.suggested}</small>}
          </li>
        ))}
      </ul>
      <Accept prompt={prompt} />
    </>
  );
}
