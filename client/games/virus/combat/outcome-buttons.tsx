import type { JSX } from 'preact';
import { reasonOf } from '#client/kit/commands/refusals.ts';
import { Button, Icon, KeyCap, PricedButton } from '#client/kit/controls/controls.tsx';
import { bold, small } from '#client/kit/controls/marks.tsx';
import type { Hero, Round } from '#shared/games/virus/board.ts';
import { aftermathOf } from '#shared/games/virus/combat/aftermath.ts';
import { attackBy, successesPerDamage } from '#shared/games/virus/combat/combat.ts';
import { pricesOfOutcome, tollOf } from '#shared/games/virus/combat/entry-costs.ts';
import { type Outcome, targetsOf } from '#shared/games/virus/combat/outcomes.ts';
import { whyIllegalFlight } from '#shared/games/virus/combat/round-legality.ts';
import { heroAfterThrow } from '#shared/games/virus/combat/throws.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { required } from '#shared/lists.ts';
import { ICONS } from '../art/icons.ts';
import { CreaturePicture } from '../art/pictures.tsx';
import { commandsOf } from '../controls/commands.ts';
import { selectionOf } from '../controls/selection.ts';
import { useModel } from '../model.ts';
import { bossDamageOf } from './boss-damage.ts';
import { harmTo } from './descriptions.ts';
import { outcomeWords } from './throw-words.ts';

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
  const deeds = outcomeWords.deeds(killed, outcome.dodges.length, targets.length, bossDamage);
  const hint = bossDamage > 0 ? outcomeWords.bossDamageHint(successesPerDamage(board)) : undefined;
  const melee = round.kind === 'melee';
  const aftermath = aftermathOf(board, round, outcome);
  const own = required(
    aftermath.find(({ seat }) => seat === hero.seat),
    'aftermath',
  );
  const { wounds, shields, woundsAtZero, diesAtZero } = own;
  const dying = aftermath.filter(({ dies }) => dies).map(({ seat }) => model.nameOf(seat));
  return (
    <PricedButton
      class="outcome"
      keys={keys}
      hint={hint}
      price={dying.length > 0 && outcomeWords.kills(dying)}
      {...commandsOf(model).offer({ type: 'spend', ...outcome })}
    >
      <KeyCap keys={keys} />
      <Fates round={round} outcome={outcome} />
      <span class="lines grow">
        <strong>{deeds || (melee ? outcomeWords.takeTheHit : outcomeWords.nothingDies)}</strong>
        {shields > 0 && <small>{outcomeWords.usesShields(shields)}</small>}
        {melee && woundsAtZero > 0 && (
          <small>
            {outcomeWords.atZero({ wounds: woundsAtZero, fatal: diesAtZero }, hasClock(board))}
          </small>
        )}
      </span>
      {(melee || wounds > 0) && (
        <span class={`lines tally ${wounds > 0 ? 'enemy-text' : 'good-text'}`}>
          {outcomeWords.tally(harmTo(hero, wounds), bold, small)}
        </span>
      )}
    </PricedButton>
  );
}

export function FleeButton({ hero, round, outcome }: Props & { outcome: Outcome }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const choose = (): void => {
    selectionOf(model).fleeingWith.value = outcome;
  };
  const whyNot =
    commandsOf(model).whyNot({ type: 'spend', ...outcome }) ??
    reasonOf(whyIllegalFlight(board, hero, round));
  const toll = tollOf(heroAfterThrow(hero, round), pricesOfOutcome(board, round, outcome, true));
  const harm = harmTo(hero, toll.wounds);
  return (
    <Button
      class={harm.fatal ? 'costly' : ''}
      keys="Z"
      hint={outcomeWords.fleeHint}
      whyNot={whyNot}
      onClick={choose}
    >
      {outcomeWords.flee(harm)}
    </Button>
  );
}
