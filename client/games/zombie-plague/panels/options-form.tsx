import type { JSX } from 'preact';
import { Button, Switch } from '#client/app/controls.tsx';
import type { OptionsFormProps } from '#client/app/game-client.ts';
import { words } from '#client/wording/zombie-plague.ts';
import { count, distinct } from '#shared/lists.ts';
import { cardsOf, type DeckName } from '#shared/zombie-plague/content/decks.ts';
import type { ZombiePlagueOptions } from '#shared/zombie-plague/options.ts';
import { CardIcon, kindOf } from './cards.tsx';

interface ChoicesProps<Value extends string> {
  title: string;
  said: Record<Value, [name: string, detail: string]>;
  chosen: Value;
  onPick?(value: Value): void;
}

function Choices<Value extends string>({
  title,
  said,
  chosen,
  onPick,
}: ChoicesProps<Value>): JSX.Element {
  return (
    <>
      <h2>{title}</h2>
      <div class="row even picks">
        {(Object.keys(said) as Value[]).map((value) => (
          <Button
            key={value}
            pressed={value === chosen}
            hint={said[value][1]}
            whyNot={onPick || value === chosen ? undefined : words.options.hostOnly}
            onClick={() => value === chosen || onPick?.(value)}
          >
            {said[value][0]}
          </Button>
        ))}
      </div>
      <small>{said[chosen][1]}</small>
    </>
  );
}

function DeckContents({ deck }: { deck: DeckName }): JSX.Element {
  const cards = cardsOf(deck);
  const of = (kind: string): number => count(cards, (face) => kindOf(face) === kind);
  return (
    <details class="contents">
      <summary>{words.options.contents(of('weapon'), of('item'), of('good'), of('bad'))}</summary>
      <ul class="hand">
        {distinct(cards).map((face) => (
          <li key={face} class={`chip ${kindOf(face)}`} data-hint={words.cards.about(face)}>
            <CardIcon face={face} />
            {words.options.copies(
              words.cards.name(face),
              count(cards, (one) => one === face),
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}

export function OptionsForm({ options, onChange }: OptionsFormProps): JSX.Element {
  const chosen = options as ZombiePlagueOptions;
  const { runner, runners, deck, decks, variants, switches } = words.options;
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
