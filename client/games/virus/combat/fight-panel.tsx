import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Creature, Hero } from '#shared/games/virus/board.ts';
import { offeredRound } from '#shared/games/virus/combat/attack-legality.ts';
import { dodgeCost, engagementsOf, foesOf, killCost } from '#shared/games/virus/combat/combat.ts';
import { woundsOnLeaving } from '#shared/games/virus/combat/entry-costs.ts';
import { penaltyOf } from '#shared/games/virus/combat/throws.ts';
import { groupIn, heroesIn } from '#shared/games/virus/map/occupants.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { sum } from '#shared/lists.ts';
import { NetRedraws } from '../building/room-redraws.tsx';
import { commandsOf } from '../controls/commands.ts';
import { useModel } from '../model.ts';
import { loadoutOf } from './chosen-loadout.ts';
import { harmOfStaying, harmTo } from './descriptions.ts';
import { Foe, Foes } from './foes.tsx';
import { LoadoutPicker } from './loadout.tsx';
import type { Aim } from './throw-words.ts';
import { throwWords } from './throw-words.ts';
import { fightWords } from './words.ts';

/** V-44: taking over a team-mate's creature needs both to agree. */
function Relief({ hero, creature }: { hero: Hero; creature: Creature }): JSX.Element | null {
  const model = useModel();
  const { id, foe, offeredBy } = creature;
  if (foe === hero.seat) {
    if (offeredBy === undefined) return null;
    const hint = fightWords.offersRelief(model.nameOf(offeredBy));
    return (
      <Button
        class="primary"
        hint={hint}
        {...commandsOf(model).offer({ type: 'acceptRelief', creature: id })}
      >
        <small>{fightWords.handOver}</small>
      </Button>
    );
  }
  const hint = fightWords.isFighting(model.nameOf(foe ?? -1));
  return (
    <Button
      hint={hint}
      pressed={offeredBy === hero.seat}
      {...commandsOf(model).offer({ type: 'offerRelief', creature: id })}
    >
      <small>{offeredBy === hero.seat ? fightWords.offered : fightWords.takeOver}</small>
    </Button>
  );
}

function ThrowButtons({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const loadout = loadoutOf(model, hero);
  const offer = offeredRound(board, hero);
  const [duel] = engagementsOf(board, hero);
  if (offer) {
    return (
      <Button
        class="primary"
        keys="Enter"
        {...commandsOf(model).offer({ type: 'joinFight', loadout })}
      >
        {fightWords.join(model.nameOf(offer.spender))}
      </Button>
    );
  }
  if (foesOf(board, hero).length > 0) {
    return (
      <>
        <Button
          class="primary"
          keys="Enter"
          {...commandsOf(model).offer({ type: 'fight', loadout, joint: false })}
        >
          {fightWords.throw}
          <small class="or-flick" aria-hidden="true">
            {throwWords.orFlick}
          </small>
        </Button>
        {heroesIn(board, hero.cell).length > 1 && (
          <Button
            hint={fightWords.togetherHint}
            {...commandsOf(model).offer({ type: 'fight', loadout, joint: true })}
          >
            {fightWords.together}
          </Button>
        )}
      </>
    );
  }
  if (!duel) {
    return (
      <Button
        class="primary"
        keys="Enter"
        {...commandsOf(model).offer({ type: 'shoot', at: hero.cell, loadout })}
      >
        {fightWords.shootIn}
      </Button>
    );
  }
  const target = duel.attacker === hero.seat ? duel.target : duel.attacker;
  return (
    <Button
      class="primary"
      keys="Enter"
      {...commandsOf(model).offer({ type: 'attackHero', target, loadout })}
    >
      {fightWords.throwAt(model.nameOf(target))}
    </Button>
  );
}

/** VV-19 */
function InSmoke({ hero, group }: { hero: Hero; group: readonly Creature[] }): JSX.Element {
  return (
    <>
      <h1>{fightWords.smokeTitle}</h1>
      <p>{fightWords.smokeHelp}</p>
      <Foes creatures={group} />
      <NetRedraws hero={hero} />
    </>
  );
}

/** Before a throw: the foes, the odds, and what waiting or fleeing would cost instead. */
export function FightPanel({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const group = groupIn(board, hero.cell);
  if (board.rooms[hero.cell]?.calm) return <InSmoke hero={hero} group={group} />;
  const foes = foesOf(board, hero);
  const duels = engagementsOf(board, hero);
  const melee = foes.length > 0 || offeredRound(board, hero) !== undefined;
  const kind = melee ? 'melee' : duels.length > 0 ? 'duel' : 'shot';
  const penalty = penaltyOf(board, hero.seat, { kind, cell: hero.cell, distance: 0 });
  const aims: [Aim, number][] = [];
  if (foes.length > 0) {
    aims.push([
      foes.length > 1 ? 'killOne' : 'kill',
      Math.min(...foes.map((foe) => killCost(board, foe))),
    ]);
    aims.push([foes.length > 1 ? 'dodgeAll' : 'dodge', sum(foes, (foe) => dodgeCost(board, foe))]);
  }
  const waiting = harmOfStaying(board, hero);
  return (
    <>
      <h1 class="enemy-text">{kind === 'shot' ? fightWords.matesTitle : fightWords.title}</h1>
      <LoadoutPicker hero={hero} penalty={penalty} aims={aims}>
        <ThrowButtons hero={hero} />
      </LoadoutPicker>
      <small class="costly-text">
        {fightWords.prices(
          (foes.length > 0 || waiting.wounds > 0) && waiting,
          kind !== 'shot' && harmTo(hero, woundsOnLeaving(board, hero)),
          hasClock(board),
        )}
      </small>
      {heroesIn(board, hero.cell).length === 1 ? (
        <Foes creatures={group} />
      ) : (
        <ul>
          {group.map((creature) => (
            <Foe key={creature.id} creature={creature}>
              <Relief hero={hero} creature={creature} />
            </Foe>
          ))}
        </ul>
      )}
      {duels.map(({ attacker, target, damage, dodges }) => (
        <small key={`${attacker} ${target}`}>
          {fightWords.duel(model.nameOf(attacker), model.nameOf(target), damage, dodges)}
        </small>
      ))}
      <NetRedraws hero={hero} />
    </>
  );
}
