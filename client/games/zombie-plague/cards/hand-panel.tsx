import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Human } from '#shared/games/zombie-plague/board.ts';
import { isPlayed } from '#shared/games/zombie-plague/content/cards.ts';
import { livingHumans } from '#shared/games/zombie-plague/figures.ts';
import { commandsOf } from '../controls/commands.ts';
import { useModel } from '../model.ts';
import { steeringOf } from '../plans/steering.ts';
import { CardFace } from './cards.tsx';
import { DrawerHeading } from './drawer-heading.tsx';
import { cardWords } from './words.ts';

export function HandPanel({ human: { id, cards } }: { human: Human }): JSX.Element {
  const model = useModel();
  const title = cardWords.handOf(model.names.value.figure(id));
  return (
    <>
      <DrawerHeading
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
