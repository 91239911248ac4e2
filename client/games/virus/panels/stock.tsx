import type { JSX } from 'preact';
import { count, range } from '#shared/lists.ts';
import type { Hero } from '#shared/virus/board.ts';
import { healthOf } from '#shared/virus/occupants.ts';
import { heroLook } from '../heroes.ts';
import { useModel } from '../model.ts';
import { CAUSES } from '../wording/names.ts';
import { Amount, HeroBadge } from './pictures.tsx';
import { LeadMark, Tokens } from './team.tsx';

function HitPoints({ hero }: { hero: Hero }): JSX.Element {
  return (
    <span class="hit-points">
      {range(hero.hitPoints).map((index) => {
        const wound = hero.wounds[hero.hitPoints - 1 - index];
        const kind =
          wound && `${wound.deep ? 'Deep, face' : 'Face'}-${wound.faceUp ? 'up' : 'down'}`;
        const title = wound && `${kind} wound from ${CAUSES[wound.cause]}`;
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
      aria-label={hero === model.hero.value ? 'Your hero' : 'The hero you follow'}
      style={{ '--hero': heroLook(model.avatarOf(hero.seat)).colour }}
    >
      <HeroBadge seat={hero.seat} />
      <p class="name">
        <bdi>{model.nameOf(hero.seat)}</bdi> <LeadMark seat={hero.seat} />
        <Amount of="hitPoints" label="Hit points left">
          {healthOf(hero)}/{hero.hitPoints}
        </Amount>
      </p>
      <HitPoints hero={hero} />
      <p class="counters">
        <span class="panel">
          <Amount
            of="cube"
            label="Cubes"
            hint="Each action costs one. You get 3 back a turn, and keep what you do not spend."
          >
            {hero.stock.cube}
          </Amount>
          <small>Cubes</small>
        </span>
        <span class="panel">
          <Amount of="bullet" label="Bullets" hint="A throw scores its cubes times its bullets.">
            {hero.stock.bullet}
          </Amount>
          <small>Bullets</small>
        </span>
      </p>
      <p class="amounts">
        {hero.status === 'inside' && deep > 0 && (
          <small
            class="enemy-text"
            data-hint="A deep wound adds a wound at each turn’s end. First Aid treats it."
          >
            bleeding
          </small>
        )}
        <Tokens hero={hero} />
      </p>
    </section>
  );
}
