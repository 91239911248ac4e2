import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Icon } from '#client/app/controls.tsx';
import { presenceOf } from '#client/app/table/seat-list.tsx';
import type { Board, Hero } from '#shared/virus/board.ts';
import { hiddenCluesOf } from '#shared/virus/claims.ts';
import { foesOf, isInCombat } from '#shared/virus/combat.ts';
import { playableCards } from '#shared/virus/fit.ts';
import { healthOf } from '#shared/virus/occupants.ts';
import { GOODS } from '#shared/virus/vocabulary.ts';
import { ICONS } from '../art/icons.ts';
import { useModel } from '../model.ts';
import { GOOD_USES, items, plural } from '../wording/names.ts';
import { Amount, CardPicture, HeroBadge } from './pictures.tsx';

export const FATES = {
  inside: 'Still inside',
  left: 'Got out',
  dead: 'Died',
  lost: 'Lost in the lab',
};

export function doingOf(board: Board, hero: Hero): string {
  if (hero.status !== 'inside') return FATES[hero.status];
  if (board.awaited.some(({ seat }) => seat === hero.seat)) return 'Deciding…';
  if (board.phase === 'realTime' && hero.done) return 'Done for this turn';
  if (hero.holdsExit) return 'Holding an Exit';
  const foes = foesOf(board, hero).length;
  if (foes > 0) return `Fighting ${plural(foes, 'creature')}`;
  return board.phase === 'realTime' ? 'On the move' : 'Ready';
}

export function LeadMark({ seat }: { seat: number }): JSX.Element | null {
  const { lead, heroes } = useModel().board.value;
  if (lead !== seat || heroes.length === 1) return null;
  return (
    <span class="lead" data-hint="The Lead decides the event and the creatures’ ties this turn">
      <Icon outline={ICONS.lead} label="Lead" />
    </span>
  );
}

/** The tokens that a hero holds. Cubes and bullets are shown apart. */
export function Tokens({ hero }: { hero: Hero }): JSX.Element {
  return (
    <>
      {GOODS.filter((good) => good !== 'bullet' && hero.stock[good] > 0).map((good) => (
        <Amount key={good} of={good} label={items(hero.stock[good], good)} hint={GOOD_USES[good]}>
          {hero.stock[good]}
        </Amount>
      ))}
    </>
  );
}

function TeamMate({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const holder = model.feed.table.value?.seats[hero.seat];
  const followed = model.followedSeat.value === hero.seat;
  const mayFollow = model.hero.value?.status !== 'inside' && model.feed.stance !== 'broadcast';
  const cards = useMemo(
    () => playableCards(hero).map((card) => <CardPicture key={card.id} card={card} />),
    [hero.display, hero.flipped, hero.netCards],
  );
  const clues = hiddenCluesOf(board, hero.seat).length;
  return (
    <li class={`panel mate ${isInCombat(board, hero) ? 'fighting' : ''}`}>
      <HeroBadge seat={hero.seat} />
      <p class="name">
        <bdi>{model.nameOf(hero.seat)}</bdi> <LeadMark seat={hero.seat} />
      </p>
      <small>
        {doingOf(board, hero)} <span class="costly-text">{holder && presenceOf(holder)}</span>
      </small>
      <p class="amounts">
        <Amount of="hitPoints" label="Hit points left">
          {healthOf(hero)}/{hero.hitPoints}
        </Amount>
        <Amount of="cube" label="Cubes">
          {hero.stock.cube}
        </Amount>
        <Amount of="bullet" label="Bullets">
          {hero.stock.bullet}
        </Amount>
        <Tokens hero={hero} />
        {clues > 0 && (
          <Amount of="lab" label="Hidden clues">
            {clues}
          </Amount>
        )}
      </p>
      {mayFollow && (
        <button
          type="button"
          class="follow"
          aria-pressed={followed}
          aria-label={`Follow ${model.nameOf(hero.seat)}`}
          onClick={() => model.toggleFollowing(hero.seat)}
        />
      )}
      {hero.status === 'inside' && <p class="mate-cards">{cards}</p>}
    </li>
  );
}

export function Team(): JSX.Element {
  const model = useModel();
  const others = model.board.value.heroes.filter((hero) => hero !== model.hero.value);
  return (
    <ul class="team" aria-label="Team-mates">
      {others.map((hero) => (
        <TeamMate key={hero.seat} hero={hero} />
      ))}
    </ul>
  );
}
