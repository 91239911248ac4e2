import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ArmedButton, Button } from '#client/app/controls.tsx';
import type { Hero, HiddenClue } from '#shared/virus/board.ts';
import { hiddenCluesOf } from '#shared/virus/claims.ts';
import { CLUE_NUMBERS, type Clue, clueNumbered } from '#shared/virus/content/clues.ts';
import { cubeCost } from '#shared/virus/legality/cost.ts';
import { useModel } from '../model.ts';
import { clueText } from '../wording/cards.ts';
import { items } from '../wording/names.ts';
import { cardLabel } from '../wording/spy.ts';

const TOPICS: Record<string, Clue['kind'][]> = {
  'Its openings': ['openings'],
  'Its colour group': ['group'],
  'What it is next to': ['beside', 'besideTrap'],
  'Where it lies': ['zone'],
  'A door or breach': ['token'],
  'Its creatures': ['filled', 'empty'],
};

/** It knows nothing of the card's face, so the truth and a lie take the same taps. */
function Picker({ card }: { card: HiddenClue }): JSX.Element {
  const model = useModel();
  const [topic, setTopic] = useState<string>();
  const kinds = TOPICS[topic ?? ''];
  if (!kinds) {
    return (
      <div class="pairs">
        {Object.keys(TOPICS).map((name) => (
          <Button key={name} onClick={() => setTopic(name)}>
            {name}
          </Button>
        ))}
      </div>
    );
  }
  return (
    <div key={topic} class="pairs">
      {CLUE_NUMBERS.filter((clue) => kinds.includes(clueNumbered(clue).kind)).map((clue) => (
        <Button key={clue} {...model.offer({ type: 'claim', card: card.id, clue })}>
          {clueText(clue)}
        </Button>
      ))}
      <Button onClick={() => setTopic(undefined)}>‹ Back</Button>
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
      <h1>Say what your clue is</h1>
      {held.length > 1 && (
        <div class="row even">
          {held.map((one) => (
            <Button key={one.id} pressed={one === card} onClick={() => pick(one)}>
              {cardLabel(board, one)}
            </Button>
          ))}
        </div>
      )}
      <p>
        {card.claim
          ? `You are saying: “${clueText(card.claim)}”.`
          : 'It is free, and need not be true.'}
        {card.underToken && ' The token rests on that, so it cannot be changed.'}
      </p>
      {!card.underToken && <Picker key={card.id} card={card} />}
      <div class="row even">
        {card.claim && !card.underToken && (
          <Button {...model.offer({ type: 'claim', card: card.id })}>Withdraw the claim</Button>
        )}
        <ArmedButton price="Everyone sees the card." {...model.offer(share)}>
          Prove it: {items(cubeCost(board, hero, share), 'cube')}
        </ArmedButton>
      </div>
    </>
  );
}
