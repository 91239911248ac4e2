import type { JSX } from 'preact';
import { Button, Icon } from '#client/app/controls.tsx';
import type { Hero, Round } from '#shared/virus/board.ts';
import { attackBy } from '#shared/virus/combat.ts';
import { judgeFlight } from '#shared/virus/legality/rounds.ts';
import { healthOf } from '#shared/virus/occupants.ts';
import { damageAfter, type Outcome, targetsOf } from '#shared/virus/outcomes.ts';
import { heroAfterThrow } from '#shared/virus/throws.ts';
import { pricesOfOutcome, tollOf } from '#shared/virus/tolls.ts';
import { ICONS } from '../art/icons.ts';
import { useModel } from '../model.ts';
import { CreaturePicture } from '../panels/pictures.tsx';
import { capitalised, groupName, items, woundsTo } from '../wording/names.ts';
import { reasonOf } from '../wording/verdicts.ts';

type Props = { hero: Hero; round: Round };

/** Each target, marked with what would become of it. The words beside it say the same. */
function Fates({ round, outcome }: { round: Round; outcome: Outcome }): JSX.Element {
  const board = useModel().board.value;
  return (
    <span class="fates" aria-hidden="true">
      {targetsOf(board, round).map((creature) => {
        const fate = outcome.kills.includes(creature.id)
          ? 'kill'
          : outcome.dodges.includes(creature.id)
            ? 'dodge'
            : 'hit';
        const damage = round.kind === 'melee' && `−${attackBy(board, [creature]).damage}`;
        return (
          <span key={creature.id} class={fate}>
            <CreaturePicture creature={creature} />
            {fate === 'hit' ? (
              <b>{damage}</b>
            ) : (
              <Icon outline={fate === 'kill' ? ICONS.shoot : ICONS.flee} />
            )}
          </span>
        );
      })}
    </span>
  );
}

export function OutcomeButton({
  hero,
  round,
  outcome,
  keys,
}: Props & { outcome: Outcome; keys?: string }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const targets = targetsOf(board, round);
  const among = (ids: string[]) => targets.filter(({ id }) => ids.includes(id));
  const deeds = [
    outcome.kills.length > 0 && `kill ${groupName(among(outcome.kills))}`,
    outcome.dodges.length > 0 &&
      `dodge ${outcome.dodges.length === targets.length ? 'all' : outcome.dodges.length}`,
  ].filter(Boolean);
  const melee = round.kind === 'melee';
  const { atZero } = damageAfter(board, round, outcome);
  const prices = pricesOfOutcome(board, round, outcome, false);
  const { wounds, shields } = tollOf(heroAfterThrow(hero, round), prices);
  return (
    <Button class="outcome" keys={keys} {...model.offer({ type: 'spend', ...outcome })}>
      <Fates round={round} outcome={outcome} />
      <span class="lines grow">
        <strong>
          {capitalised(deeds.join(', ') || (melee ? 'Take the hit' : 'Nothing dies'))}
        </strong>
        {shields > 0 && <small>Uses {items(shields, 'shield')}</small>}
        {melee && atZero > 0 && <small>+{atZero} at 0:00 if you stay</small>}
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

export function FleeButton({ hero, round, outcome }: Props & { outcome: Outcome }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const choose = (): void => {
    model.fleeingWith.value = outcome;
  };
  const whyNot =
    model.whyNot({ type: 'spend', ...outcome }) ?? reasonOf(judgeFlight(board, hero, round));
  const toll = tollOf(heroAfterThrow(hero, round), pricesOfOutcome(board, round, outcome, true));
  return (
    <Button
      keys="Z"
      hint="Spend the throw and move out, with no counter-attack"
      whyNot={whyNot}
      onClick={choose}
    >
      Flee: {woundsTo(hero, toll.wounds)}
    </Button>
  );
}
