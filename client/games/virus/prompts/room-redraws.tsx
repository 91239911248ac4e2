import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import type { Hero, RoomCard } from '#shared/virus/board.ts';
import type { Command } from '#shared/virus/commands.ts';
import type { Prompt } from '#shared/virus/prompts.ts';
import { answer } from '../gestures/deciding.ts';
import { useModel } from '../model.ts';
import { CardPicture } from '../panels/pictures.tsx';

/** V-30: room cards just drawn, each with the command that swaps it for the top of the deck. */
function Swaps({ swaps }: { swaps: [RoomCard, Command][] }): JSX.Element | null {
  const model = useModel();
  const { topRoom } = model.board.value;
  if (swaps.length === 0 || !topRoom) return null;
  return (
    <>
      <p class="row next-card">
        <small class="grow">{words.redraws.swapHelp}</small>
        <CardPicture card={topRoom} />
      </p>
      <div class="card-choices">
        {swaps.map(([card, command]) => (
          <Button key={card.id} label={words.redraws.swap(card)} {...model.offer(command)}>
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
        { type: 'answer', prompt: prompt.id, option, flip: model.flip([card.id]) },
      ]),
  );
  return (
    <>
      <h1>{words.redraws.rooms}</h1>
      <Button class="primary" keys="Enter" onClick={() => answer(model, prompt, prompt.suggested)}>
        {words.redraws.keepRooms}
      </Button>
      <Swaps swaps={swaps} />
    </>
  );
}

export function NetRedraws({ hero }: { hero: Hero }): JSX.Element {
  const flip = useModel().flip();
  const drawn = hero.netCards.filter(({ id }) => hero.justDrawn.includes(id));
  return (
    <Swaps swaps={drawn.map((card) => [card, { type: 'redrawNetCard', card: card.id, flip }])} />
  );
}
