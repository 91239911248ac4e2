import type { JSX } from 'preact';
import { useUnsent } from '#client/kit/commands/unsent-choice.ts';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Hero, Round } from '#shared/games/virus/board.ts';
import { bestForFlight } from '#shared/games/virus/combat/entry-costs.ts';
import { costOf, type Outcome, targetsOf } from '#shared/games/virus/combat/outcomes.ts';
import { successesOf } from '#shared/games/virus/combat/throws.ts';
import { selectionOf } from '../controls/selection.ts';
import { useModel } from '../model.ts';
import { offeredOutcomes } from './boss-damage.ts';
import { Foe } from './foes.tsx';
import { FleeButton, OutcomeButton } from './outcome-buttons.tsx';
import { outcomeWords } from './throw-words.ts';

type Props = { hero: Hero; round: Round };

type Fates = Record<string, keyof Outcome | undefined>;

function ByHand({ hero, round, onBack }: Props & { onBack(): void }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const [fates, setFates] = useUnsent<Fates>(model.feed, 'fates', round.id, {});
  const targets = targetsOf(board, round);
  const fated = (fate: keyof Outcome): string[] =>
    targets.map(({ id }) => id).filter((id) => fates[id] === fate);
  const outcome = { kills: fated('kills'), dodges: fated('dodges') };
  const choices = round.kind === 'melee' ? (['kills', 'dodges'] as const) : (['kills'] as const);
  return (
    <>
      <ul class="by-hand">
        {targets.map((creature) => (
          <Foe key={creature.id} creature={creature}>
            {choices.map((fate) => (
              <Button
                key={fate}
                pressed={fates[creature.id] === fate}
                onClick={() =>
                  setFates({
                    ...fates,
                    [creature.id]: fates[creature.id] === fate ? undefined : fate,
                  })
                }
              >
                <small>{outcomeWords.fates[fate]}</small>
              </Button>
            ))}
          </Foe>
        ))}
      </ul>
      <small>{outcomeWords.spent(costOf(board, round, outcome), successesOf(board, round))}</small>
      <OutcomeButton hero={hero} round={round} outcome={outcome} />
      <div class="row even">
        <Button onClick={onBack}>{outcomeWords.back}</Button>
        {round.kind === 'melee' && <FleeButton hero={hero} round={round} outcome={outcome} />}
      </div>
    </>
  );
}

/** V-37: a few good ways to spend a throw, or any way by hand. */
export function Outcomes(props: Props): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const [byHand, setByHand] = useUnsent(model.feed, 'by hand', props.round.id, false);
  if (selectionOf(model).fleeingWith.value) {
    return (
      <>
        <p class="act-text fleeing">{outcomeWords.fleeWhere}</p>
        <Button onClick={() => selectionOf(model).cancel()}>{outcomeWords.stay}</Button>
      </>
    );
  }
  if (byHand) return <ByHand {...props} onBack={() => setByHand(false)} />;
  return (
    <>
      {offeredOutcomes(board, props.round).map((outcome, index) => (
        <OutcomeButton
          key={JSON.stringify(outcome)}
          keys={String(index + 1)}
          {...props}
          outcome={outcome}
        />
      ))}
      <div class="row even">
        <Button onClick={() => setByHand(true)}>{outcomeWords.byHand}</Button>
        {props.round.kind === 'melee' && (
          <FleeButton {...props} outcome={bestForFlight(board, props.hero, props.round)} />
        )}
      </div>
    </>
  );
}
