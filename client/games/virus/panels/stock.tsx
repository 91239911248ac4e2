import type { JSX } from 'preact';
import { words } from '#client/wording/virus.ts';
import { count, range } from '#shared/lists.ts';
import type { Hero } from '#shared/virus/board.ts';
import { healthOf } from '#shared/virus/occupants.ts';
import { heroLook } from '../heroes.ts';
import { useModel } from '../model.ts';
import { Amount, HeroBadge } from './pictures.tsx';
import { LeadMark, Tokens } from './team.tsx';

function HitPoints({ hero }: { hero: Hero }): JSX.Element {
  return (
    <span class="hit-points">
      {range(hero.hitPoints).map((index) => {
        const wound = hero.wounds[hero.hitPoints - 1 - index];
        const title = wound && words.hero.wound(wound);
        return (
          <i key={index} class={wound ? (wound.deep ? 'deep' : 'lost') : ''} data-hint={title} />
        );
      })}
    </span>
  );
}

export function Stock({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const deep = count(hero.wounds, (wound) => wound.deep);
  return (
    <section
      class="stock"
      aria-label={hero === model.hero.value ? words.hero.yours : words.hero.followed}
      style={{ '--hero': heroLook(model.avatarOf(hero.seat)).colour }}
    >
      <HeroBadge seat={hero.seat} />
      <p class="name">
        <bdi>{model.nameOf(hero.seat)}</bdi> <LeadMark seat={hero.seat} />
        <Amount of="hitPoints" label={words.hero.hitPoints}>
          {healthOf(hero)}/{hero.hitPoints}
        </Amount>
      </p>
      <HitPoints hero={hero} />
      <p class="counters">
        <span class="panel">
          <Amount of="cube" label={words.hero.cubes} hint={words.hero.cubesHint}>
            {hero.stock.cube}
          </Amount>
          <small>{words.hero.cubes}</small>
        </span>
        <span class="panel">
          <Amount of="bullet" label={words.hero.bullets} hint={words.hero.bulletsHint}>
            {hero.stock.bullet}
          </Amount>
          <small>{words.hero.bullets}</small>
        </span>
      </p>
      <p class="amounts">
        {hero.status === 'inside' && deep > 0 && (
          <small class="enemy-text" data-hint={words.hero.bleedingHint}>
            {words.hero.bleedingNote}
          </small>
        )}
        <Tokens hero={hero} />
      </p>
    </section>
  );
}
