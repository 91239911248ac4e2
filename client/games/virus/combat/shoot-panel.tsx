import type { JSX } from 'preact';
import { ArmedButton, Button } from '#client/app/controls.tsx';
import type { Hero } from '#shared/virus/board.ts';
import { killCost } from '#shared/virus/combat.ts';
import { gridDistance } from '#shared/virus/grid.ts';
import { SUCCESSES_PER_DAMAGE } from '#shared/virus/limits.ts';
import { groupIn, hasPower, isHidden } from '#shared/virus/occupants.ts';
import { chanceOfAtLeast, oddsOf } from '#shared/virus/odds.ts';
import { penaltyOf } from '#shared/virus/throws.ts';
import { attackOn, loadoutOf, type Quarry, quarries } from '../gestures/tools.ts';
import { useModel } from '../model.ts';
import { capitalised, groupName } from '../wording/names.ts';
import { bearing } from '../wording/places.ts';
import { Foe } from './foes.tsx';
import { LoadoutPicker } from './loadout.tsx';

function Aiming({ hero, quarry }: { hero: Hero; quarry: Quarry }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const atHero = quarry.hero !== undefined;
  const group = atHero ? [] : groupIn(board, quarry.at);
  const distance = gridDistance(hero.cell, quarry.at);
  const penalty = penaltyOf(board, hero.seat, {
    kind: atHero ? 'duel' : 'shot',
    cell: quarry.at,
    distance,
  });
  const costs = group
    .filter((creature) => !isHidden(creature) && !hasPower(creature, 'shotproof'))
    .map((creature) => killCost(board, creature));
  const aims: [string, number][] = atHero ? [['for 1 damage', SUCCESSES_PER_DAMAGE]] : [];
  if (costs.length > 0) aims.push(['to kill one', Math.min(...costs)]);
  const hopeless =
    costs.length > 0 &&
    chanceOfAtLeast(oddsOf(loadoutOf(model, hero), penalty), Math.min(...costs)) === 0;
  const attack = model.offer(attackOn(quarry, loadoutOf(model, hero)));
  return (
    <>
      <LoadoutPicker hero={hero} penalty={penalty} aims={aims} />
      {quarry.hero === undefined ? (
        <Button class={hopeless ? 'costly' : 'primary'} {...attack}>
          {hopeless ? 'Throw, with no chance to kill' : 'Throw'}
        </Button>
      ) : (
        <ArmedButton price={`You will be attacking ${model.nameOf(quarry.hero)}.`} {...attack}>
          Attack {model.nameOf(quarry.hero)}
        </ArmedButton>
      )}
      <ul>
        {group.map((creature) => (
          <Foe key={creature.id} creature={creature} />
        ))}
      </ul>
    </>
  );
}

/** V-43, V-46. With one thing to aim at, it is aimed at already. */
export function ShootPanel({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const intent = model.intent.value;
  const all = quarries(model);
  const isAimedAt = (quarry: Quarry): boolean =>
    intent.kind === 'aim'
      ? quarry.at === intent.at && quarry.hero === intent.hero
      : all.length === 1;
  const aimed = all.find(isAimedAt);
  const nameOf = ({ at, hero: seat }: Quarry): string =>
    seat === undefined
      ? capitalised(groupName(groupIn(model.board.value, at)))
      : model.nameOf(seat);
  const aimAt = (quarry: Quarry): void => {
    model.intent.value = { kind: 'aim', ...quarry };
  };
  return (
    <>
      <h1>
        {aimed
          ? `Aiming at ${nameOf(aimed)}`
          : all.length > 0
            ? 'Pick a target'
            : 'Nothing to aim at'}
      </h1>
      {aimed ? (
        <Aiming hero={hero} quarry={aimed} />
      ) : (
        all.map((quarry) => (
          <Button key={`${quarry.at} ${quarry.hero}`} onClick={() => aimAt(quarry)}>
            {nameOf(quarry)}, {bearing(hero.cell, quarry.at)}
          </Button>
        ))
      )}
    </>
  );
}
