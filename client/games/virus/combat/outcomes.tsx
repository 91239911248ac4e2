import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import type { Hero, Round } from '#shared/virus/board.ts';
import { costOf, type Outcome, targetsOf } from '#shared/virus/outcomes.ts';
import { successesOf } from '#shared/virus/throws.ts';
import { bestForFlight } from '#shared/virus/tolls.ts';
import { useModel } from '../model.ts';
import { offeredOutcomes } from './boss-damage.ts';
import { Foe } from './foes.tsx';
import { FleeButton, OutcomeButton } from './outcome-buttons.tsx';

type Props = { hero: Hero; round: Round };

function ByHand({ hero, round }: Props): JSX.Element {
  const board = useModel().board.value;
  const [fates, setFates] = useState<Record<string, keyof Outcome | undefined>>({});
  const targets = targetsOf(board, round);
  const fated = (fate: keyof Outcome): string[] =>
    targets.map(({ id }) => id).filter((id) => fates[id] === fate);
  const outcome = { kills: fated('kills'), dodges: fated('dodges') };
  const choices = round.kind === 'melee' ? (['kills', 'dodges'] as const) : (['kills'] as const);
  return (
    <>
      <ul>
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
                <small>{words.outcomes.fates[fate]}</small>
              </Button>
            ))}
          </Foe>
        ))}
      </ul>
      <small>
        {words.outcomes.spent(costOf(board, round, outcome), successesOf(board, round))}
      </small>
      <OutcomeButton hero={hero} round={round} outcome={outcome} />
      {round.kind === 'melee' && <FleeButton hero={hero} round={round} outcome={outcome} />}
    </>
  );
}

/** V-37: a few good ways to spend a throw, or any way by hand. */
export function Outcomes(props: Props): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const [byHand, setByHand] = useState(false);
  if (model.fleeingWith.value) {
    return (
      <>
        <p class="act-text fleeing">{words.outcomes.fleeWhere}</p>
        <Button onClick={() => model.cancel()}>{words.outcomes.stay}</Button>
      </>
    );
  }
  if (byHand) return <ByHand {...props} />;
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
        <Button onClick={() => setByHand(true)}>{words.outcomes.byHand}</Button>
        {props.round.kind === 'melee' && (
          <FleeButton {...props} outcome={bestForFlight(board, props.hero, props.round)} />
        )}
      </div>
    </>
  );
}
