import type { JSX } from 'preact';
import { Button, Icon } from '#client/app/controls.tsx';
import { bold, small } from '#client/app/marks.tsx';
import { words } from '#client/wording/virus.ts';
import type { Hero, Round } from '#shared/virus/board.ts';
import { hasClock } from '#shared/virus/clock.ts';
import { attackBy, successesPerDamage } from '#shared/virus/combat.ts';
import { judgeFlight } from '#shared/virus/legality/rounds.ts';
import { damageAfter, type Outcome, targetsOf } from '#shared/virus/outcomes.ts';
import { heroAfterThrow } from '#shared/virus/throws.ts';
import { pricesOfOutcome, tollOf } from '#shared/virus/tolls.ts';
import { ICONS } from '../art/icons.ts';
import { useModel } from '../model.ts';
import { CreaturePicture } from '../panels/pictures.tsx';
import { harmTo } from '../wording/combat.ts';
import { reasonOf } from '../wording/verdicts.ts';
import { bossDamageOf } from './boss-damage.ts';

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
  const killed = targets.filter(({ id }) => outcome.kills.includes(id));
  const bossDamage = bossDamageOf(board, round, outcome);
  const deeds = words.outcomes.deeds(killed, outcome.dodges.length, targets.length, bossDamage);
  const hint =
    bossDamage > 0 ? words.outcomes.bossDamageHint(successesPerDamage(board)) : undefined;
  const melee = round.kind === 'melee';
  const { atZero } = damageAfter(board, round, outcome);
  const prices = pricesOfOutcome(board, round, outcome, false);
  const { wounds, shields } = tollOf(heroAfterThrow(hero, round), prices);
  return (
    <Button class="outcome" keys={keys} hint={hint} {...model.offer({ type: 'spend', ...outcome })}>
      <Fates round={round} outcome={outcome} />
      <span class="lines grow">
        <strong>{deeds || (melee ? words.outcomes.takeTheHit : words.outcomes.nothingDies)}</strong>
        {shields > 0 && <small>{words.outcomes.usesShields(shields)}</small>}
        {melee && atZero > 0 && <small>{words.outcomes.atZero(atZero, hasClock(board))}</small>}
      </span>
      {(melee || wounds > 0) && (
        <span class={`lines tally ${wounds > 0 ? 'enemy-text' : 'good-text'}`}>
          {words.outcomes.tally(harmTo(hero, wounds), bold, small)}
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
    <Button keys="Z" hint={words.outcomes.fleeHint} whyNot={whyNot} onClick={choose}>
      {words.outcomes.flee(harmTo(hero, toll.wounds))}
    </Button>
  );
}
