import type { JSX } from 'preact';
import { compact } from '#client/app/preferences.ts';
import { words } from '#client/wording/virus.ts';
import type { RoomCard } from '#shared/virus/board.ts';
import { useModel } from '../model.ts';
import { Amount, CardPicture } from './pictures.tsx';
import { type Way, WayButton } from './ways.tsx';

interface SlotProps {
  card: RoomCard;
  ways: readonly Way[];
  keys: string | undefined;
}

function Gain({ ways }: Pick<SlotProps, 'ways'>): JSX.Element {
  if (ways.some(({ findsAntidote }) => findsAntidote))
    return <small class="lab">{words.cards.findsAntidote}</small>;
  if (ways.some(({ lab }) => lab === 'completes'))
    return <small class="lab">{words.cards.completesLab}</small>;
  if (ways.some(({ lab }) => lab)) return <small class="lab">{words.cards.joinsLab}</small>;
  return (
    <small>
      <Amount of="resources" label={words.cards.income}>
        +{Math.max(...ways.map(({ income }) => income))}
      </Amount>
    </small>
  );
}

/** A card turned to fit the chosen cell, in every way that it does if there is room for them. */
export function ExploreSlot({ card, ways, keys }: SlotProps): JSX.Element {
  const model = useModel();
  const [first, second] = ways;
  if (!first) {
    return (
      <>
        <button
          type="button"
          class="unfit"
          aria-disabled
          aria-keyshortcuts={keys}
          onClick={() => model.refuse(words.refusals.doesNotFit)}
        >
          <CardPicture card={card} />
        </button>
        <small>{words.cards.unfit}</small>
      </>
    );
  }
  const askWhich = (): void => {
    model.intent.value = { kind: 'explore', to: first.explore.to, card: card.id };
  };
  const asks = {
    'aria-label': words.cards.turn(card),
    'aria-keyshortcuts': keys,
    onClick: askWhich,
  };
  return (
    <>
      {!second && <WayButton way={first} keys={keys} />}
      {second && compact.value && (
        <button type="button" class="way" {...asks}>
          <CardPicture card={card} turns={first.explore.turns} />
          <b class="turns">↻{ways.length}</b>
        </button>
      )}
      {second && !compact.value && (
        <span class={ways.length === 2 ? 'two-ways' : 'ways'}>
          {ways.map((way) => (
            <WayButton key={way.explore.turns} way={way} />
          ))}
          <button type="button" class="spoken" tabIndex={-1} {...asks} />
        </span>
      )}
      <Gain ways={ways} />
    </>
  );
}
