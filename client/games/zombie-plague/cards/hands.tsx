import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#client/kit/controls/controls.tsx';
import { controlWords } from '#client/kit/controls/words.ts';
import type { Human } from '#shared/games/zombie-plague/board.ts';
import { isPlayed } from '#shared/games/zombie-plague/content/cards.ts';
import { actingHuman, livingHumans } from '#shared/games/zombie-plague/figures.ts';
import { tradePartners } from '#shared/games/zombie-plague/humans/actions.ts';
import { Token } from '../art/pictures.tsx';
import { commandsOf } from '../controls/commands.ts';
import type { Drawer } from '../controls/selection.ts';
import { selectionOf } from '../controls/selection.ts';
import { useModel } from '../model.ts';
import { steeringOf } from '../plans/steering.ts';
import { tradeWords } from '../turn/words.ts';
import { CardFace, CardIcon } from './cards.tsx';
import { cardWords } from './words.ts';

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
        <Button
          class="square"
          label={controlWords.close}
          onClick={() => selectionOf(model).cancel()}
        >
          ×
        </Button>
      </header>
      {humans.length > 1 && (
        <div class="row tabs">
          {humans.map(({ id }) => (
            <Button
              key={id}
              class="square"
              label={model.names.value.figure(id)}
              pressed={id === drawer.human}
              onClick={() => selectionOf(model).open({ ...drawer, human: id })}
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
  const title = cardWords.handOf(model.names.value.figure(id));
  return (
    <>
      <Heading
        title={title}
        humans={livingHumans(model.board.value)}
        drawer={{ kind: 'hand', human: id }}
      />
      {cards.length === 0 && <p class="muted">{cardWords.none}</p>}
      {cards.map((card) => (
        <CardFace key={card.id} card={card}>
          {isPlayed(card.face) && steeringOf(model).figure.value?.id === id && (
            <Button
              class="inviting"
              label={cardWords.playLabel(card.face)}
              {...commandsOf(model).offer({ type: 'use', card: card.id })}
            >
              {cardWords.play}
            </Button>
          )}
        </CardFace>
      ))}
    </>
  );
}

export function TradePanel({ partner }: { partner: Human }): JSX.Element | null {
  const model = useModel();
  const [board, names] = [model.board.value, model.names.value];
  const [picked, setPicked] = useState<string[]>([]);
  const human = actingHuman(board);
  if (!human) return null;
  const toggle = (id: string): void =>
    setPicked(picked.includes(id) ? picked.filter((one) => one !== id) : [...picked, id]);
  const title = tradeWords.title(names.figure(partner.id));
  return (
    <>
      <Heading
        title={title}
        humans={tradePartners(board, human)}
        drawer={{ kind: 'trade', human: partner.id }}
      />
      <small>{tradeWords.how}</small>
      <div class="row even sides">
        {[human, partner].map(({ id: giver, cards }) => (
          <div key={giver} class="lines">
            <h2>{tradeWords.gives(names.figure(giver))}</h2>
            {cards.length === 0 && <small>{tradeWords.nothing}</small>}
            {cards.map(({ id, face, empty }) => (
              <Button
                key={id}
                pressed={picked.includes(id)}
                hint={cardWords.about(face, empty)}
                onClick={() => toggle(id)}
              >
                <CardIcon face={face} />
                {cardWords.name(face)}
              </Button>
            ))}
          </div>
        ))}
      </div>
      <Button
        class="primary"
        keys="Enter"
        {...commandsOf(model).offer({ type: 'trade', partner: partner.id, cards: picked })}
      >
        {tradeWords.confirm(partner.seat === human.seat)}
      </Button>
    </>
  );
}
