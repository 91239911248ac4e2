import { Fragment, type JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { words } from '#client/wording/zombie-plague.ts';
import type { Prompt } from '#shared/zombie-plague/board.ts';
import { answersTo } from '#shared/zombie-plague/prompts.ts';
import { useModel } from '../model.ts';
import { CardFace } from './cards.tsx';

const { prompts } = words;

function Offered({ prompt: { human, other = '', cards } }: { prompt: Prompt }): JSX.Element {
  const { board, cast } = useModel();
  return (
    <>
      {[other, human].map((giver) => {
        const given = board.value.humans[giver]?.cards.filter(({ id }) => cards.includes(id)) ?? [];
        return (
          <Fragment key={giver}>
            <h2>{words.trade.gives(cast.value.figure(giver))}</h2>
            {given.length === 0 && <small>{words.trade.nothing}</small>}
            {given.map((card) => (
              <CardFace key={card.id} card={card} />
            ))}
          </Fragment>
        );
      })}
    </>
  );
}

export function PromptPanel({ prompt }: { prompt: Prompt }): JSX.Element {
  const model = useModel();
  const [board, cast] = [model.board.value, model.cast.value];
  const { kind, human, other = '' } = prompt;
  const answers = answersTo(board, prompt);
  const [suggested = ''] = answers;
  const answer = (choice: string) => ({
    ...model.offer({ type: 'answer', choice }),
    keys: choice === suggested ? 'Enter' : undefined,
  });
  const how = {
    discard: prompts.discardHow,
    trade: undefined,
    bitten: answers.includes('medPak') ? prompts.withMedPak : prompts.withoutMedPak,
    goOver: prompts.goOverHow,
    carSquare: prompts.carSquareHow,
  }[kind];
  const name = cast.figure(human);
  const worded: Record<string, string> =
    kind === 'carSquare' ? { [suggested]: prompts.putOn(suggested) } : prompts.answers;
  const weapons = board.humans[human]?.cards.filter(({ id }) => answers.includes(id)) ?? [];
  return (
    <>
      <h1 class="act-text">
        {kind === 'trade' ? prompts.trade(cast.figure(other), name) : prompts[kind](name)}
      </h1>
      {how ? <p>{how}</p> : <Offered prompt={prompt} />}
      {weapons.map((card) => (
        <CardFace key={card.id} card={card}>
          <Button class={card.id === suggested ? 'tall inviting' : 'tall'} {...answer(card.id)}>
            {prompts.throwAway}
            <span class="spoken">{words.cards.name(card.face)}</span>
            {card.id === suggested && <small>{prompts.suggested}</small>}
          </Button>
        </CardFace>
      ))}
      {kind !== 'discard' && (
        <div class="row even">
          {answers
            .filter((choice) => choice in worded)
            .map((choice) => (
              <Button
                key={choice}
                class={choice === suggested ? 'primary' : ''}
                {...answer(choice)}
              >
                {worded[choice]}
              </Button>
            ))}
        </div>
      )}
    </>
  );
}
