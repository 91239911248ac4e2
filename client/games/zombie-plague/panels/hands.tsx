import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#client/app/controls.tsx';
import { words as shell } from '#client/wording/shell.ts';
import { words } from '#client/wording/zombie-plague.ts';
import type { Human } from '#shared/zombie-plague/board.ts';
import { isPlayed } from '#shared/zombie-plague/content/cards.ts';
import { tradePartners } from '#shared/zombie-plague/deeds.ts';
import { actingHuman, livingHumans } from '#shared/zombie-plague/figures.ts';
import { type Drawer, useModel } from '../model.ts';
import { CardFace, CardIcon } from './cards.tsx';
import { Token } from './pictures.tsx';

/** A drawer's title, and the other humans for whom it can be opened. */
function Heading({
  title,
  humans,
  drawer,
}: {
  title: string;
  humans: Human[];
  drawer: Drawer;
}): JSX.Element {
  const model = useModel();
  return (
    <>
      <header class="row">
        <h1 class="grow">{title}</h1>
        <Button class="square" label={shell.controls.close} onClick={() => model.cancel()}>
          ×
        </Button>
      </header>
      {humans.length > 1 && (
        <div class="row tabs">
          {humans.map(({ id }) => (
            <Button
              key={id}
              class="square"
              label={model.cast.value.figure(id)}
              pressed={id === drawer.human}
              onClick={() => model.open({ ...drawer, human: id })}
            >
              <Token id={id} />
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

export function HandPanel({ human: { id, cards } }: { human: Human }): JSX.Element {
  const model = useModel();
  const title = words.cards.handOf(model.cast.value.figure(id));
  return (
    <>
      <Heading
        title={title}
        humans={livingHumans(model.board.value)}
        drawer={{ kind: 'hand', human: id }}
      />
      {cards.length === 0 && <p class="muted">{words.cards.none}</p>}
      {cards.map((card) => (
        <CardFace key={card.id} card={card}>
          {isPlayed(card.face) && model.figure.value?.id === id && (
            <Button
              class="inviting"
              label={words.cards.playLabel(card.face)}
              {...model.offer({ type: 'use', card: card.id })}
            >
              {words.cards.play}
            </Button>
          )}
        </CardFace>
      ))}
    </>
  );
}

export function TradePanel({ partner }: { partner: Human }): JSX.Element | null {
  const model = useModel();
  const [board, cast] = [model.board.value, model.cast.value];
  const [picked, setPicked] = useState<string[]>([]);
  const human = actingHuman(board);
  if (!human) return null;
  const toggle = (id: string): void =>
    setPicked(picked.includes(id) ? picked.filter((one) => one !== id) : [...picked, id]);
  const title = words.trade.title(cast.figure(partner.id));
  return (
    <>
      <Heading
        title={title}
        humans={tradePartners(board, human)}
        drawer={{ kind: 'trade', human: partner.id }}
      />
      <small>{words.trade.how}</small>
      <div class="row even sides">
        {[human, partner].map(({ id: giver, cards }) => (
          <div key={giver} class="lines">
            <h2>{words.trade.gives(cast.figure(giver))}</h2>
            {cards.length === 0 && <small>{words.trade.nothing}</small>}
            {cards.map(({ id, face, empty }) => (
              <Button
                key={id}
                pressed={picked.includes(id)}
                hint={words.cards.about(face, empty)}
                onClick={() => toggle(id)}
              >
                <CardIcon face={face} />
                {words.cards.name(face)}
              </Button>
            ))}
          </div>
        ))}
      </div>
      <Button
        class="primary"
        keys="Enter"
        {...model.offer({ type: 'trade', partner: partner.id, cards: picked })}
      >
        {words.trade.confirm(partner.seat === human.seat)}
      </Button>
    </>
  );
}
