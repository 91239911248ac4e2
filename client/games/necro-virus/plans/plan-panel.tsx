import type { JSX } from 'preact';
import { AllDim, Button, KeyCap, PricedButton } from '#client/kit/controls/controls.tsx';
import type { Survivor } from '#shared/games/necro-virus/board.ts';
import { survivorsAt } from '#shared/games/necro-virus/figures.ts';
import { describeTile } from '../map/words.ts';
import { useModel } from '../model.ts';
import { placeName } from '../nouns.ts';
import { commandsOf } from './commands.ts';
import type { Plan } from './plans.ts';
import { deedsFor } from './plans.ts';
import { prospectAfter } from './prospects.ts';
import { selectionOf } from './selection.ts';
import { isRash } from './taps.ts';
import { labelOf, planWords } from './words.ts';

const KEYS = ['Enter', 'Q', 'W', 'E', 'R', 'T'];

export function PlanButton({
  survivor,
  plan,
  place,
}: {
  survivor: Survivor;
  plan: Plan;
  place: number;
}): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const [[title, detail], offer] = [
    labelOf(board, survivor, plan),
    commandsOf(model).offer(plan.action),
  ];
  const look = offer.whyNot
    ? ''
    : isRash(board, survivor, plan)
      ? 'costly'
      : place === 0
        ? 'primary'
        : '';
  const { action } = plan;
  const price =
    look === 'costly' &&
    (place === 0 || action.type !== 'drive') &&
    planWords.rash[action.type === 'drive' ? 'drive' : 'attack'];
  // A Drive's way matters as much as its end, so it is drawn before it can be made.
  const show = (): void => selectionOf(model).point(selectionOf(model).tile.peek(), action);
  return (
    <PricedButton
      class={`tall move ${look}`}
      keys={KEYS[place]}
      price={price}
      {...offer}
      onClick={place > 0 && action.type === 'drive' ? show : offer.onClick}
    >
      {title}
      <small>{offer.whyNot ?? detail}</small>
      {place > 0 && <KeyCap keys={KEYS[place]} />}{' '}
    </PricedButton>
  );
}

/** What is on a tile, and what the chosen Survivor could do about it. */
export function PlanPanel({ tile }: { tile: number }): JSX.Element {
  const model = useModel();
  const [board, selection] = [model.board.value, selectionOf(model)];
  const [survivor, plans] = [selection.survivor.value, selection.plans.value];
  const prospect = survivor && plans[0] && prospectAfter(board, survivor, plans[0]);
  const others = survivorsAt(board, tile).filter(
    (one) => survivor && one.seat === survivor.seat && one !== survivor && !one.done,
  );
  const offered = survivor?.tile === tile ? [...plans, ...deedsFor(board, survivor)] : plans;
  return (
    <>
      <header class="row">
        <div class="grow">
          <h1>{placeName(board.town, tile)}</h1>
          <p class={prospect?.biters && prospect.detected > 0 ? 'costly-text' : ''}>
            {prospect ? planWords.prospect(prospect) : describeTile(board, tile, model.nameOf)}
          </p>
        </div>
        <AllDim.Provider value={undefined}>
          <Button
            class="square"
            label={planWords.cancel}
            keys="Escape"
            onClick={() => selection.point(undefined)}
          >
            ×
          </Button>
        </AllDim.Provider>
      </header>
      <div class="moves">
        {survivor &&
          offered.map((plan, place) => (
            <PlanButton
              key={JSON.stringify(plan.action)}
              survivor={survivor}
              plan={plan}
              place={place}
            />
          ))}
        {others.map(({ id }) => (
          <Button key={id} class="move" onClick={() => selection.play(id)}>
            {planWords.switchTo(id)}
          </Button>
        ))}
      </div>
    </>
  );
}
