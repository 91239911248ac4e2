import type { JSX } from 'preact';
import { LargeCard } from '#client/cards/card.tsx';
import { AllDim, Button, Icon } from '#client/kit/controls/controls.tsx';
import { noteList } from '#client/kit/grammar.ts';
import { compact } from '#client/kit/preferences.ts';
import { dataOf, isZombieCard } from '#shared/games/after-the-virus/cards/set.ts';
import { printed } from '../cards/faces.tsx';
import { cardWords } from '../cards/words.ts';
import { ICONS } from '../icons.ts';
import { useModel } from '../model.ts';
import { browsingOf } from '../table/piles.tsx';
import { Settings } from './adjusting.tsx';
import { repaid } from './editing.ts';
import { MoveButtons } from './move-button.tsx';
import { type Picked, selectionOf } from './selection.ts';
import { settingsOf } from './settings.ts';
import { moveWords } from './words.ts';

/** The card that is picked up: what it says, and a button for each thing that it can do. */
export function CardPanel({ picked: { card } }: { picked: Picked }): JSX.Element {
  const model = useModel();
  const [selection, needs, face] = [selectionOf(model), model.needs.value, printed(card)];
  const isReacting = model.choice.value?.kind === 'reaction';
  const moves = selection.offers.value
    .filter(({ whyNot }, at) => !isReacting || !whyNot || at === 0)
    .map(({ move }) => move);
  const [lead] = moves;
  const settings = needs && lead?.type === 'use' ? settingsOf(needs, lead) : [];
  const isAdjusting = selection.isAdjusting.value && settings.length > 0;
  const canSwap = needs && lead && needs.player.hand.some((one) => repaid(needs, lead, one));
  const adjust = (): void => {
    selection.isAdjusting.value = !isAdjusting;
  };
  return (
    <>
      <header class="row">
        <div class="grow">
          <h1>{noteList([face.name, isReacting && moveWords.reacts])}</h1>
          <p class={compact.value && !isAdjusting ? '' : 'spoken'}>{face.text}</p>
        </div>
        {settings.length > 0 && (
          <Button
            class="square"
            label={moveWords.adjust}
            keys="A"
            pressed={isAdjusting}
            onClick={adjust}
          >
            <Icon outline={ICONS.adjust} />
          </Button>
        )}
        <AllDim.Provider value={undefined}>
          <Button
            class="square"
            label={moveWords.enlarge}
            keys="Z"
            onClick={() => browsingOf(model).show({ face })}
          >
            <Icon outline={ICONS.enlarge} />
          </Button>
          {!isReacting && (
            <Button
              class="square"
              label={moveWords.cancel}
              keys="Escape"
              onClick={() => selection.pick(undefined)}
            >
              ×
            </Button>
          )}
        </AllDim.Provider>
      </header>
      {isAdjusting && <Settings settings={settings} onChange={(use) => selection.change(use)} />}
      <MoveButtons moves={isReacting ? [...moves, { type: 'pass' }] : moves} />
      {canSwap && <small class="swap">{moveWords.swap}</small>}
      {moves.length === 0 && !isZombieCard(card) && <small>{cardWords.costs(dataOf(card))}</small>}
      {!compact.value && <LargeCard face={face} />}
    </>
  );
}
