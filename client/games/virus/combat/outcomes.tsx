import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#client/app/controls.tsx';
import type { Hero, Round } from '#shared/virus/board.ts';
import { judgeFlight } from '#shared/virus/legality/rounds.ts';
import { healthOf } from '#shared/virus/occupants.ts';
import {
  bestOutcomes,
  costOf,
  damageAfter,
  type Outcome,
  targetsOf,
} from '#shared/virus/outcomes.ts';
import { heroAfterThrow, successesOf } from '#shared/virus/throws.ts';
import { bestForFlight, pricesOfOutcome, tollOf } from '#shared/virus/tolls.ts';
import { useModel } from '../model.ts';
import { capitalised, groupName, items, woundsTo } from '../wording/names.ts';
import { Foe } from './foes.tsx';

type Props = { hero: Hero; round: Round };

function OutcomeButton({ hero, round, outcome }: Props & { outcome: Outcome }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const targets = targetsOf(board, round);
  const among = (ids: string[]) => targets.filter(({ id }) => ids.includes(id));
  const deeds = [
    outcome.kills.length > 0 && `kill ${groupName(among(outcome.kills))}`,
    outcome.dodges.length > 0 && `dodge ${groupName(among(outcome.dodges))}`,
  ].filter(Boolean);
  const melee = round.kind === 'melee';
  const { atZero } = damageAfter(board, round, outcome);
  const prices = pricesOfOutcome(board, round, outcome, false);
  const { wounds, shields } = tollOf(heroAfterThrow(hero, round), prices);
  return (
    <Button class="outcome" {...model.offer({ type: 'spend', ...outcome })}>
      <span class="lines grow">
        <strong>
          {capitalised(deeds.join(', ') || (melee ? 'Take the hit' : 'Nothing dies'))}
        </strong>
        {shields > 0 && <small>Uses {items(shields, 'shield')}</small>}
        {melee && atZero > 0 && <small>+{atZero} damage at 0:00 if you stay</small>}
      </span>
      {(melee || wounds > 0) && (
        <span class={`lines tally ${wounds > 0 ? 'enemy-text' : 'good-text'}`}>
          <b>{wounds}</b>{' '}
          <small>{wounds >= healthOf(hero) ? 'fatal' : wounds === 1 ? 'wound' : 'wounds'}</small>
        </span>
      )}
    </Button>
  );
}

function FleeButton({ hero, round, outcome }: Props & { outcome: Outcome }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const choose = (): void => {
    model.fleeingWith.value = outcome;
  };
  const whyNot =
    model.whyNot({ type: 'spend', ...outcome }) ?? judgeFlight(board, hero, round)?.message;
  const toll = tollOf(heroAfterThrow(hero, round), pricesOfOutcome(board, round, outcome, true));
  return (
    <Button
      hint="Spend the throw and move out, with no counter-attack"
      whyNot={whyNot}
      onClick={choose}
    >
      Flee: {woundsTo(hero, toll.wounds)}
    </Button>
  );
}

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
                <small>{fate === 'kills' ? 'Kill' : 'Dodge'}</small>
              </Button>
            ))}
          </Foe>
        ))}
      </ul>
      <small>
        {costOf(board, round, outcome)} of {successesOf(board, round)} successes spent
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
        <p class="act-text">Tap the room or the empty cell to flee to.</p>
        <Button onClick={() => model.cancel()}>Stay after all</Button>
      </>
    );
  }
  if (byHand) return <ByHand {...props} />;
  return (
    <>
      {bestOutcomes(board, props.round).map((outcome) => (
        <OutcomeButton key={JSON.stringify(outcome)} {...props} outcome={outcome} />
      ))}
      <div class="row even">
        <Button onClick={() => setByHand(true)}>Split by hand</Button>
        {props.round.kind === 'melee' && (
          <FleeButton {...props} outcome={bestForFlight(board, props.hero, props.round)} />
        )}
      </div>
    </>
  );
}
