import type { JSX } from 'preact';
import { reasonOf } from '#client/kit/commands/refusals.ts';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import { bold, small } from '#client/kit/controls/marks.tsx';
import type { Hero, Round } from '#shared/games/virus/board.ts';
import { attackBy, successesPerDamage } from '#shared/games/virus/combat/combat.ts';
import { pricesOfOutcome, tollOf } from '#shared/games/virus/combat/entry-costs.ts';
import { damageAfter, type Outcome, targetsOf } from '#shared/games/virus/combat/outcomes.ts';
import { whyIllegalFlight } from '#shared/games/virus/combat/round-legality.ts';
import { heroAfterThrow } from '#shared/games/virus/combat/throws.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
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
  const { atZero } = damageAfter(board, round, outcome);
  const prices = pricesOfOutcome(board, round, outcome, false);
  const { wounds, shields } = tollOf(heroAfterThrow(hero, round), prices);
  return (
    <Button
      class="outcome"
      keys={keys}
      hint={hint}
      {...commandsOf(model).offer({ type: 'spend', ...outcome })}
    >
      <Fates round={round} outcome={outcome} />
      <span class="lines grow">
        <strong>{deeds || (melee ? outcomeWords.takeTheHit : outcomeWords.nothingDies)}</strong>
        {shields > 0 && <small>{outcomeWords.usesShields(shields)}</small>}
        {melee && atZero > 0 && <small>{outcomeWords.atZero(atZero, hasClock(board))}</small>}
      </span>
      {(melee || wounds > 0) && (
        <span class={`lines tally ${wounds > 0 ? 'enemy-text' : 'good-text'}`}>
          {outcomeWords.tally(harmTo(hero, wounds), bold, small)}
        </span>
      )}
    </Button>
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
  return (
    <Button keys="Z" hint={outcomeWords.fleeHint} whyNot={whyNot} onClick={choose}>
      {outcomeWords.flee(harmTo(hero, toll.wounds))}
    </Button>
  );
}
