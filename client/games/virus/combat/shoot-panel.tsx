import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import type { Aim } from '#client/wording/virus/throws.ts';
import { words } from '#client/wording/virus.ts';
import type { Hero } from '#shared/virus/board.ts';
import { killCost, successesPerDamage } from '#shared/virus/combat.ts';
import { type Cell, gridDistance } from '#shared/virus/grid.ts';
import { SUCCESSES_PER_DAMAGE } from '#shared/virus/limits.ts';
import { groupIn, hasPower, isHidden } from '#shared/virus/occupants.ts';
import { chanceOfAtLeast, oddsOf } from '#shared/virus/odds.ts';
import { penaltyOf } from '#shared/virus/throws.ts';
import { aimOf, groupsInRange, heroesInRange, loadoutOf } from '../gestures/tools.ts';
import { type Model, useModel } from '../model.ts';
import { offsetOf } from '../wording/places.ts';
import { hitPointsToChip } from './boss-damage.ts';
import { Foes } from './foes.tsx';
import { LoadoutPicker } from './loadout.tsx';

function penaltyAt(model: Model, hero: Hero, kind: 'shot' | 'duel', cell: Cell): number {
  return penaltyOf(model.board.value, hero.seat, {
    kind,
    cell,
    distance: gridDistance(hero.cell, cell),
  });
}

function Aiming({ hero, at }: { hero: Hero; at: Cell }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const [group, loadout, penalty] = [
    groupIn(board, at),
    loadoutOf(model, hero),
    penaltyAt(model, hero, 'shot', at),
  ];
  const targets = group.filter(
    (creature) => !isHidden(creature) && !hasPower(creature, 'shotproof'),
  );
  const costs = targets.map((creature) => killCost(board, creature));
  const aims: [Aim, number][] = costs.length > 0 ? [['killOne', Math.min(...costs)]] : [];
  if (hitPointsToChip(board, targets) > 0) aims.push(['damage', successesPerDamage(board)]);
  const odds = oddsOf(loadout, penalty);
  const hopeless =
    aims.length > 0 && aims.every(([, needed]) => chanceOfAtLeast(odds, needed) === 0);
  return (
    <>
      <h1>{words.fight.aiming(group, offsetOf(hero.cell, at))}</h1>
      <LoadoutPicker hero={hero} penalty={penalty} aims={aims}>
        <Button
          class={hopeless ? 'costly' : 'primary'}
          keys="Enter"
          {...model.offer({ type: 'shoot', at, loadout })}
        >
          {hopeless ? words.fight.hopeless : words.fight.throw}
        </Button>
      </LoadoutPicker>
      <Foes creatures={group} />
      {groupsInRange(model).length > 1 && <small>{words.fight.aimElsewhere}</small>}
    </>
  );
}

/** V-43, V-46 */
export function ShootPanel({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const [at, heroes] = [aimOf(model), heroesInRange(model)];
  const [first] = heroes;
  return (
    <>
      {at ? (
        <Aiming hero={hero} at={at} />
      ) : (
        <h1>{first ? words.fight.attackTitle : words.fight.noTarget}</h1>
      )}
      {!at && first && (
        <LoadoutPicker
          hero={hero}
          penalty={penaltyAt(model, hero, 'duel', first.cell)}
          aims={[['damage', SUCCESSES_PER_DAMAGE]]}
        />
      )}
      {heroes.map(({ seat, cell }) => (
        <Button
          key={seat}
          class="costly"
          {...model.offer({ type: 'attackHero', target: seat, loadout: loadoutOf(model, hero) })}
        >
          <span>{words.fight.attack(model.nameOf(seat), offsetOf(hero.cell, cell))}</span>
        </Button>
      ))}
    </>
  );
}
