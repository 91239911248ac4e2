import type { JSX } from 'preact';
import { Choices } from '#client/kit/controls/choices.tsx';
import { Switch } from '#client/kit/controls/controls.tsx';
import type { OptionsFormProps } from '#client/shell/game-client.ts';
import { cardsOf, type DeckName } from '#shared/games/zombie-plague/content/decks.ts';
import type { ZombiePlagueOptions } from '#shared/games/zombie-plague/options.ts';
import { count, distinct } from '#shared/lists.ts';
import { CardIcon, kindOf } from '../cards/cards.tsx';
import { cardWords } from '../cards/words.ts';
import { optionWords } from './words.ts';

function DeckContents({ deck }: { deck: DeckName }): JSX.Element {
  const cards = cardsOf(deck);
  const of = (kind: string): number => count(cards, (face) => kindOf(face) === kind);
  return (
    <details class="contents">
      <summary>{optionWords.contents(of('weapon'), of('item'), of('good'), of('bad'))}</summary>
      <ul class="hand">
        {distinct(cards).map((face) => (
          <li key={face} class={`chip ${kindOf(face)}`} data-hint={cardWords.about(face)}>
            <CardIcon face={face} />
            {optionWords.copies(
              cardWords.name(face),
              count(cards, (one) => one === face),
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}

export function OptionsForm({
  options: chosen,
  onChange,
}: OptionsFormProps<ZombiePlagueOptions>): JSX.Element {
  const { runner, runners, deck, decks, variants, switches } = optionWords;
  return (
    <>
      <Choices
        title={runner}
        said={runners}
        chosen={chosen.zombies}
        onPick={onChange && ((zombies) => onChange({ zombies }))}
      />
      <Choices
        title={deck}
        said={decks}
        chosen={chosen.deck}
        onPick={onChange && ((picked) => onChange({ deck: picked }))}
      />
      <DeckContents deck={chosen.deck} />
      <h2>{variants}</h2>
      {(['shortGame', 'epilogue', 'rising'] as const).map((name) => {
        const matters = name !== 'rising' || chosen.epilogue;
        // The dead rise only in the epilogue, and the table's summary must not say otherwise.
        const change = (on: boolean) => ({
          [name]: on,
          ...(name === 'epilogue' && !on && { rising: false }),
        });
        return (
          <Switch
            key={name}
            checked={matters && chosen[name]}
            onChange={matters ? onChange && ((on) => onChange(change(on))) : undefined}
          >
            <span class="lines">
              <strong>{switches[name][0]}</strong>
              <small>{switches[name][1]}</small>
            </span>
          </Switch>
        );
      })}
    </>
  );
}
