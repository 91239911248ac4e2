import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ArmedButton, Button } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import type { Hero, HiddenClue } from '#shared/virus/board.ts';
import { hiddenCluesOf } from '#shared/virus/claims.ts';
import { CLUE_NUMBERS, type Clue, clueNumbered } from '#shared/virus/content/clues.ts';
import { cubeCost } from '#shared/virus/legality/cost.ts';
import { useModel } from '../model.ts';
import { cardNumber } from '../wording/spy.ts';

type Topic = keyof typeof words.claims.topics;

const TOPICS: Record<Topic, Clue['kind'][]> = {
  openings: ['openings'],
  group: ['group'],
  neighbours: ['beside', 'besideTrap'],
  zone: ['zone'],
  token: ['token'],
  creatures: ['filled', 'empty'],
};

/** It knows nothing of the card's face, so the truth and a lie take the same taps. */
function Picker({ card }: { card: HiddenClue }): JSX.Element {
  const model = useModel();
  const [topic, setTopic] = useState<Topic>();
  const kinds = topic && TOPICS[topic];
  if (!kinds) {
    return (
      <div class="pairs">
        {(Object.keys(TOPICS) as Topic[]).map((name) => (
          <Button key={name} onClick={() => setTopic(name)}>
            {words.claims.topics[name]}
          </Button>
        ))}
      </div>
    );
  }
  return (
    <div key={topic} class="pairs">
      {CLUE_NUMBERS.filter((clue) => kinds.includes(clueNumbered(clue).kind)).map((clue) => (
        <Button key={clue} {...model.offer({ type: 'claim', card: card.id, clue })}>
          {words.clues.text(clue)}
        </Button>
      ))}
      <Button onClick={() => setTopic(undefined)}>{words.claims.back}</Button>
    </div>
  );
}

/** V-73, V-74 */
export function ClaimPanel({ hero }: { hero: Hero }): JSX.Element | null {
  const model = useModel();
  const [board, intent] = [model.board.value, model.intent.value];
  const held = hiddenCluesOf(board, hero.seat);
  const card = held.find(({ id }) => intent.kind === 'claim' && id === intent.card) ?? held[0];
  if (!card) return null;
  const share = { type: 'shareClue', card: card.id } as const;
  const pick = ({ id }: HiddenClue): void => {
    model.intent.value = { kind: 'claim', card: id };
  };
  return (
    <>
      <h1>{words.claims.title}</h1>
      {held.length > 1 && (
        <div class="row even">
          {held.map((one) => (
            <Button key={one.id} pressed={one === card} onClick={() => pick(one)}>
              {words.claims.card(cardNumber(board, one))}
            </Button>
          ))}
        </div>
      )}
      <p>{words.claims.standing(card)}</p>
      {!card.underToken && <Picker key={card.id} card={card} />}
      <div class="row even">
        {card.claim && !card.underToken && (
          <Button {...model.offer({ type: 'claim', card: card.id })}>
            {words.claims.withdraw}
          </Button>
        )}
        <ArmedButton price={words.claims.provePrice} {...model.offer(share)}>
          {words.claims.prove(cubeCost(board, hero, share))}
        </ArmedButton>
      </div>
    </>
  );
}
