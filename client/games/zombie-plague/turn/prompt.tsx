import { Fragment, type JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Prompt } from '#shared/games/zombie-plague/board.ts';
import { answersTo } from '#shared/games/zombie-plague/prompts.ts';
import { CardFace } from '../cards/cards.tsx';
import { cardWords } from '../cards/words.ts';
import { commandsOf } from '../controls/commands.ts';
import { useModel } from '../model.ts';
import { biteWarning } from './bite-warning.ts';
import { promptWords, tradeWords } from './words.ts';

function Offered({ prompt: { human, other = '', cards } }: { prompt: Prompt }): JSX.Element {
  const { board, names } = useModel();
  return (
    <>
      {[other, human].map((giver) => {
        const given = board.value.humans[giver]?.cards.filter(({ id }) => cards.includes(id)) ?? [];
        return (
          <Fragment key={giver}>
            <h2>{tradeWords.gives(names.value.figure(giver))}</h2>
            {given.length === 0 && <small>{tradeWords.nothing}</small>}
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
  const [board, names] = [model.board.value, model.names.value];
  const { kind, human, other = '' } = prompt;
  const answers = answersTo(board, prompt);
  const [suggested = ''] = answers;
  const answer = (choice: string) => ({
    ...commandsOf(model).offer({ type: 'answer', choice }),
    keys: choice === suggested ? 'Enter' : undefined,
  });
  const victim = board.humans[human];
  const how = {
    discard: promptWords.discardHow,
    trade: undefined,
    bitten: victim && biteWarning(victim),
    goOver: promptWords.goOverHow,
    carSquare: promptWords.carSquareHow,
  }[kind];
  const name = names.figure(human);
  const worded: Record<string, string> =
    kind === 'carSquare' ? { [suggested]: promptWords.putOn(suggested) } : promptWords.answers;
  const weapons = board.humans[human]?.cards.filter(({ id }) => answers.includes(id)) ?? [];
  return (
    <>
      <h1 class="act-text">
        {kind === 'trade' ? promptWords.trade(names.figure(other), name) : promptWords[kind](name)}
      </h1>
      {how ? <p>{how}</p> : <Offered prompt={prompt} />}
      {weapons.map((card) => (
        <CardFace key={card.id} card={card}>
          <Button class={card.id === suggested ? 'tall inviting' : 'tall'} {...answer(card.id)}>
            {promptWords.throwAway}
            <span class="spoken">{cardWords.name(card.face)}</span>
            {card.id === suggested && <small>{promptWords.suggested}</small>}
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
