import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import type { RoomCard } from '#shared/virus/board.ts';
import { SIDES } from '#shared/virus/grid.ts';
import { isOpen, turned } from '#shared/virus/openings.ts';
import type { Prompt } from '#shared/virus/prompts.ts';
import { answer } from '../gestures/deciding.ts';
import { useModel } from '../model.ts';
import { CardPicture } from '../panels/pictures.tsx';
import { Accept } from './accept.tsx';

function labelOf(card: RoomCard, turns: number): string {
  const { openings, lab: corner } = turned(card, turns);
  const open = SIDES.filter((side) => isOpen(openings, side));
  const gains = { completesLab: false, findsAntidote: false, breaches: 0 };
  return words.cards.lay({ card, open, corner, ...gains });
}

/** VV-10 */
export function TurnRoomPrompt({ prompt }: { prompt: Prompt<'turnRoom'> }): JSX.Element {
  const model = useModel();
  const { card } = prompt.about;
  return (
    <>
      <h1>{words.variantPrompts.turnRoom}</h1>
      <p>{words.variantPrompts.turnRoomHelp(card)}</p>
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
            {index === prompt.suggested && <small>{words.targets.suggested}</small>}
          </li>
        ))}
      </ul>
      <Accept prompt={prompt} />
    </>
  );
}
