import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Hero, RoomCard } from '#shared/games/virus/board.ts';
import type { Command } from '#shared/games/virus/commands.ts';
import type { Prompt } from '#shared/games/virus/prompts.ts';
import { CardPicture } from '../art/pictures.tsx';
import { commandsOf } from '../controls/commands.ts';
import { flipChoiceOf } from '../economy/flip-choice.ts';
import { useModel } from '../model.ts';
import { redrawWords } from '../prompts/redraw-words.ts';
import { answer } from '../prompts/targets.ts';

/** V-30: room cards just drawn, each with the command that swaps it for the top of the deck. */
function Swaps({ swaps }: { swaps: [RoomCard, Command][] }): JSX.Element | null {
  const model = useModel();
  const { topRoom } = model.board.value;
  if (swaps.length === 0 || !topRoom) return null;
  return (
    <>
      <p class="row next-card">
        <small class="grow">{redrawWords.swapHelp}</small>
        <CardPicture card={topRoom} />
      </p>
      <div class="card-choices">
        {swaps.map(([card, command]) => (
          <Button
            key={card.id}
            label={redrawWords.swap(card)}
            {...commandsOf(model).offer(command)}
          >
            <CardPicture card={card} />
          </Button>
        ))}
      </div>
    </>
  );
}

export function RefillPrompt({
  hero,
  prompt,
}: {
  hero: Hero;
  prompt: Prompt<'refill'>;
}): JSX.Element {
  const model = useModel();
  const swaps = prompt.options.flatMap((one, option) =>
    hero.display
      .filter(({ id }) => id === one.card)
      .map((card): [RoomCard, Command] => [
        card,
        {
          type: 'answer',
          prompt: prompt.id,
          option,
          flip: flipChoiceOf(model).cardToPay([card.id]),
        },
      ]),
  );
  return (
    <>
      <h1>{redrawWords.rooms}</h1>
      <Button class="primary" keys="Enter" onClick={() => answer(model, prompt, prompt.suggested)}>
        {redrawWords.keepRooms}
      </Button>
      <Swaps swaps={swaps} />
    </>
  );
}

export function NetRedraws({ hero }: { hero: Hero }): JSX.Element {
  const flip = flipChoiceOf(useModel()).cardToPay();
  const drawn = hero.netCards.filter(({ id }) => hero.justDrawn.includes(id));
  return (
    <Swaps swaps={drawn.map((card) => [card, { type: 'redrawNetCard', card: card.id, flip }])} />
  );
}
