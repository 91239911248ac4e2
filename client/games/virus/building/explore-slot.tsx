import type { JSX } from 'preact';
import { compact } from '#client/kit/preferences.ts';
import type { RoomCard } from '#shared/games/virus/board.ts';
import { VIRUS_REFUSALS } from '#shared/games/virus/refusals.ts';
import { Amount, CardPicture } from '../art/pictures.tsx';
import { commandsOf } from '../controls/commands.ts';
import { selectionOf } from '../controls/selection.ts';
import { useModel } from '../model.ts';
import { isCoached, type Way, WayButton } from './orientations.tsx';
import { cardWords } from './words.ts';

interface SlotProps {
  card: RoomCard;
  ways: readonly Way[];
  keys: string | undefined;
}

function Gain({ ways }: Pick<SlotProps, 'ways'>): JSX.Element {
  if (ways.some(({ findsAntidote }) => findsAntidote))
    return <small class="lab">{cardWords.findsAntidote}</small>;
  if (ways.some(({ lab }) => lab === 'completes'))
    return <small class="lab">{cardWords.completesLab}</small>;
  if (ways.some(({ lab }) => lab)) return <small class="lab">{cardWords.joinsLab}</small>;
  return (
    <small>
      <Amount of="resources" label={cardWords.income}>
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
          onClick={() => commandsOf(model).refuse(VIRUS_REFUSALS.doesNotFit)}
        >
          <CardPicture card={card} />
        </button>
        <small>{cardWords.unfit}</small>
      </>
    );
  }
  const askWhich = (): void => {
    selectionOf(model).intent.value = { kind: 'explore', to: first.explore.to, card: card.id };
  };
  const asks = {
    'aria-label': cardWords.turn(card),
    'aria-keyshortcuts': keys,
    onClick: askWhich,
  };
  return (
    <>
      {!second && <WayButton way={first} keys={keys} />}
      {second && compact.value && (
        <button
          type="button"
          class="way"
          data-coached={isCoached(model, ways) || undefined}
          {...asks}
        >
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
