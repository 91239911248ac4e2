import type { JSX } from 'preact';
import type { Hero } from '#shared/games/virus/board.ts';
import { cubesRecovered } from '#shared/games/virus/economy/recovery.ts';
import { bleeds } from '#shared/games/virus/heroes/bleeding.ts';
import { healthOf } from '#shared/games/virus/map/occupants.ts';
import { range } from '#shared/lists.ts';
import { Amount, HeroBadge } from '../art/pictures.tsx';
import { heroLook } from '../heroes/heroes.ts';
import { LeadMark, Tokens } from '../heroes/team.tsx';
import { heroWords } from '../heroes/words.ts';
import { useModel } from '../model.ts';

function HitPoints({ hero }: { hero: Hero }): JSX.Element {
  return (
    <span class="hit-points">
      {range(hero.hitPoints).map((index) => {
        const wound = hero.wounds[hero.hitPoints - 1 - index];
        const title = wound && heroWords.wound(wound);
        return (
          <i key={index} class={wound ? (wound.deep ? 'deep' : 'lost') : ''} data-hint={title} />
        );
      })}
    </span>
  );
}

export function Stock({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  return (
    <section
      class="stock"
      aria-label={hero === model.hero.value ? heroWords.yours : heroWords.followed}
      style={{ '--hero': heroLook(model.avatarOf(hero.seat)).colour }}
    >
      <HeroBadge seat={hero.seat} />
      <p class="name">
        {hero === model.hero.value && heroWords.you} <LeadMark seat={hero.seat} />
        <Amount of="hitPoints" label={heroWords.hitPoints}>
          {healthOf(hero)}/{hero.hitPoints}
        </Amount>
      </p>
      <HitPoints hero={hero} />
      <p class="counters">
        <span class="panel">
          <Amount
            of="cube"
            label={heroWords.cubes}
            hint={heroWords.cubesHint(cubesRecovered(board, hero))}
          >
            {hero.stock.cube}
          </Amount>
          <small>{heroWords.cubes}</small>
        </span>
        <span class="panel">
          <Amount of="bullet" label={heroWords.bullets} hint={heroWords.bulletsHint}>
            {hero.stock.bullet}
          </Amount>
          <small>{heroWords.bullets}</small>
        </span>
      </p>
      <p class="amounts">
        {hero.status === 'inside' && bleeds(board, hero) && (
          <small class="enemy-text" data-hint={heroWords.bleedingHint}>
            {heroWords.bleedingNote}
          </small>
        )}
        <Tokens hero={hero} />
      </p>
    </section>
  );
}
