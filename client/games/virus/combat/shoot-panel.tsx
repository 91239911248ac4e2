import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Hero } from '#shared/games/virus/board.ts';
import { killCost, mayOnlyDodge, successesPerDamage } from '#shared/games/virus/combat/combat.ts';
import { chanceOfAtLeast, oddsOf } from '#shared/games/virus/combat/odds.ts';
import { penaltyOf } from '#shared/games/virus/combat/throws.ts';
import { SUCCESSES_PER_DAMAGE } from '#shared/games/virus/limits.ts';
import { type Cell, gridDistance } from '#shared/games/virus/map/grid.ts';
import { groupIn, hasPower, isHidden } from '#shared/games/virus/map/occupants.ts';
import { commandsOf } from '../controls/commands.ts';
import { aimOf, groupsInRange, heroesInRange } from '../controls/tool-targets.ts';
import { offsetOf } from '../map/descriptions.ts';
import { type Model, useModel } from '../model.ts';
import { hitPointsToChip } from './boss-damage.ts';
import { loadoutOf } from './chosen-loadout.ts';
import { Foes } from './foes.tsx';
import { LoadoutPicker } from './loadout.tsx';
import type { Aim } from './throw-words.ts';
import { fightWords } from './words.ts';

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
      <h1>{fightWords.aiming(group, offsetOf(hero.cell, at))}</h1>
      <LoadoutPicker hero={hero} penalty={penalty} aims={aims}>
        <Button
          class={hopeless ? 'costly' : 'primary'}
          keys="Enter"
          {...commandsOf(model).offer({ type: 'shoot', at, loadout })}
        >
          {hopeless ? fightWords.hopeless : fightWords.throw}
        </Button>
      </LoadoutPicker>
      <Foes creatures={group} />
      {groupsInRange(model).length > 1 && <small>{fightWords.aimElsewhere}</small>}
    </>
  );
}

/** V-43, V-46 */
export function ShootPanel({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const [at, heroes] = [aimOf(model), heroesInRange(model)];
  const [first] = heroes;
  const dodges = (seat: number): boolean => mayOnlyDodge(model.board.value, hero, seat);
  return (
    <>
      {at ? (
        <Aiming hero={hero} at={at} />
      ) : (
        <h1>{first ? fightWords.attackTitle : fightWords.noTarget}</h1>
      )}
      {!at && first && (
        <LoadoutPicker
          hero={hero}
          penalty={penaltyAt(model, hero, 'duel', dodges(first.seat) ? hero.cell : first.cell)}
          aims={dodges(first.seat) ? [] : [['damage', SUCCESSES_PER_DAMAGE]]}
        />
      )}
      {heroes.map(({ seat, cell }) => (
        <Button
          key={seat}
          class={dodges(seat) ? 'inviting' : 'costly'}
          {...commandsOf(model).offer({
            type: 'attackHero',
            target: seat,
            loadout: loadoutOf(model, hero),
          })}
        >
          <span>
            {dodges(seat)
              ? fightWords.dodgeHero(model.nameOf(seat))
              : fightWords.attack(model.nameOf(seat), offsetOf(hero.cell, cell))}
          </span>
        </Button>
      ))}
    </>
  );
}
