import type { JSX } from 'preact';
import { ArmedButton, Button } from '#client/kit/controls/controls.tsx';
import type { Hero, HiddenClue } from '#shared/games/virus/board.ts';
import { hiddenCluesOf } from '#shared/games/virus/clues/claims.ts';
import { type Clue, clueNumbered, cluesDealt } from '#shared/games/virus/content/clues.ts';
import { cubeCost } from '#shared/games/virus/heroes/action-cost.ts';
import { commandsOf } from '../controls/commands.ts';
import { selectionOf } from '../controls/selection.ts';
import { useModel } from '../model.ts';
import { cardNumber } from './card-number.ts';
import { claimWords } from './spy-words.ts';
import { clueWords } from './words.ts';

type Topic = keyof typeof claimWords.topics;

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
  const intent = selectionOf(model).intent.value;
  const topic = intent.kind === 'claim' ? intent.topic : undefined;
  const setTopic = (chosen: Topic | undefined): void => {
    selectionOf(model).intent.value = { kind: 'claim', card: card.id, topic: chosen };
  };
  const kinds = topic && TOPICS[topic];
  if (!kinds) {
    return (
      <div class="pairs">
        {(Object.keys(TOPICS) as Topic[]).map((name) => (
          <Button key={name} onClick={() => setTopic(name)}>
            {claimWords.topics[name]}
          </Button>
        ))}
      </div>
    );
  }
  return (
    <div key={topic} class="pairs">
      {cluesDealt(model.board.value)
        .filter((clue) => kinds.includes(clueNumbered(clue).kind))
        .map((clue) => (
          <Button key={clue} {...commandsOf(model).offer({ type: 'claim', card: card.id, clue })}>
            {clueWords.text(clue)}
          </Button>
        ))}
      <Button onClick={() => setTopic(undefined)}>{claimWords.back}</Button>
    </div>
  );
}

/** V-73, V-74 */
export function ClaimPanel({ hero }: { hero: Hero }): JSX.Element | null {
  const model = useModel();
  const [board, intent] = [model.board.value, selectionOf(model).intent.value];
  const held = hiddenCluesOf(board, hero.seat);
  const card = held.find(({ id }) => intent.kind === 'claim' && id === intent.card) ?? held[0];
  if (!card) return null;
  const share = { type: 'shareClue', card: card.id } as const;
  const pick = ({ id }: HiddenClue): void => {
    selectionOf(model).intent.value = { kind: 'claim', card: id };
  };
  return (
    <>
      <h1>{claimWords.title}</h1>
      {held.length > 1 && (
        <div class="row even">
          {held.map((one) => (
            <Button key={one.id} pressed={one === card} onClick={() => pick(one)}>
              {claimWords.card(cardNumber(board, one))}
            </Button>
          ))}
        </div>
      )}
      <p>{claimWords.standing(card)}</p>
      {!card.underToken && <Picker key={card.id} card={card} />}
      <div class="row even">
        {card.claim && !card.underToken && (
          <Button {...commandsOf(model).offer({ type: 'claim', card: card.id })}>
            {claimWords.withdraw}
          </Button>
        )}
        <ArmedButton price={claimWords.provePrice} {...commandsOf(model).offer(share)}>
          {claimWords.prove(cubeCost(board, hero, share))}
        </ArmedButton>
      </div>
    </>
  );
}
