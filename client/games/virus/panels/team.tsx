import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Icon } from '#client/app/controls.tsx';
import { compact } from '#client/app/preferences.ts';
import { presenceOf } from '#client/app/table/seat-list.tsx';
import { noteList } from '#client/wording/grammar.ts';
import { words } from '#client/wording/virus.ts';
import type { Board, Hero } from '#shared/virus/board.ts';
import { hiddenCluesOf } from '#shared/virus/claims.ts';
import { hasClock } from '#shared/virus/clock.ts';
import { foesOf, isInCombat } from '#shared/virus/combat.ts';
import { playableCards } from '#shared/virus/fit.ts';
import { healthOf } from '#shared/virus/occupants.ts';
import { bossPlayerAt } from '#shared/virus/variants/boss-players.ts';
import { isInfected } from '#shared/virus/victory.ts';
import { GOODS } from '#shared/virus/vocabulary.ts';
import { ICONS } from '../art/icons.ts';
import { BossStanding, RevealedHand } from '../boss/standing.tsx';
import { useModel } from '../model.ts';
import { Amount, CardPicture, HeroBadge } from './pictures.tsx';
import { sayingOf } from './sayings.tsx';
import { Traits, traitsOf } from './traits.tsx';

export function doingOf(board: Board, hero: Hero): string {
  if (hero.returning) return words.team.returning;
  if (hero.status !== 'inside') return words.team.fates[hero.status];
  if (board.awaited.some(({ seat }) => seat === hero.seat)) return words.team.deciding;
  if (board.phase === 'realTime' && hero.done)
    return hasClock(board) ? words.team.done : words.team.passed;
  if (hero.holdsExit && !board.wayOpen) return words.team.holdingExit;
  const foes = foesOf(board, hero).length;
  if (foes > 0) return words.team.fighting(foes);
  return board.phase === 'realTime' ? words.team.moving : words.team.ready;
}

export function LeadMark({ seat }: { seat: number }): JSX.Element | null {
  const { lead, heroes } = useModel().board.value;
  if (lead !== seat || heroes.length === 1) return null;
  return (
    <span class="lead" data-hint={words.hero.leadHint}>
      <Icon outline={ICONS.lead} label={words.hero.lead} />
    </span>
  );
}

/** The tokens that a hero holds. Cubes and bullets are shown apart. */
export function Tokens({ hero }: { hero: Hero }): JSX.Element {
  return (
    <>
      {GOODS.filter((good) => good !== 'bullet' && hero.stock[good] > 0).map((good) => (
        <Amount
          key={good}
          of={good}
          label={words.hero.holds(hero.stock[good], good)}
          hint={words.shop.uses[good]}
        >
          {good === 'heart' && '+'}
          {hero.stock[good]}
        </Amount>
      ))}
    </>
  );
}

/** A hero's secrets are on the board only at the end, or in a replay that shows them all. */
export function Revealed({
  board,
  hero,
  name,
}: {
  board: Board;
  hero: Hero;
  name?: string;
}): JSX.Element | null {
  const notes = noteList([
    hero.role && words.summary.roles[hero.role],
    isInfected(hero) && words.summary.infected,
    ...hiddenCluesOf(board, hero.seat).map(
      ({ clue }) => clue !== undefined && words.summary.holds(clue),
    ),
  ]);
  return notes ? (
    <small class="clue revealed">{name ? words.summary.about(name, notes) : notes}</small>
  ) : null;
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
  const saying = sayingOf(model, hero.seat);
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
        <Amount of="hitPoints" label={words.hero.hitPoints}>
          {healthOf(hero)}/{hero.hitPoints}
        </Amount>
        <Amount of="cube" label={words.hero.cubes}>
          {hero.stock.cube}
        </Amount>
        <Amount of="bullet" label={words.hero.bullets}>
          {hero.stock.bullet}
        </Amount>
        <Tokens hero={hero} />
        {clues > 0 && (
          <Amount of="lab" label={words.hero.hiddenClues}>
            {clues}
          </Amount>
        )}
      </p>
      <Traits hero={hero} />
      {saying && <small class="clue saying">{words.bots.quote(saying)}</small>}
      <Revealed board={board} hero={hero} />
      {mayFollow && (
        <button
          type="button"
          class="follow"
          aria-pressed={followed}
          aria-label={words.team.follow(model.nameOf(hero.seat))}
          onClick={() => model.toggleFollowing(hero.seat)}
        />
      )}
      {hero.status === 'inside' && <p class="mate-cards">{cards}</p>}
    </li>
  );
}

export function Team(): JSX.Element {
  const model = useModel();
  const [board, own] = [model.board.value, model.hero.value];
  const others = board.heroes.filter((hero) => hero !== own && !bossPlayerAt(board, hero.seat));
  // On a small screen no tray shows a Boss player their own Boss.
  const bosses = board.bossPlayers.filter(({ seat }) => compact.value || seat !== model.seat.value);
  return (
    <ul class="team" aria-label={words.team.title}>
      {own && !model.bossPlayer.value && traitsOf(board, own).length > 0 && (
        <li class="panel">
          <h2>{words.hero.yours}</h2>
          <Traits hero={own} />
        </li>
      )}
      {others.map((hero) => (
        <TeamMate key={hero.seat} hero={hero} />
      ))}
      {bosses.map((player) => (
        <li key={player.seat} class="panel mate boss-player">
          <BossStanding player={player} />
          <RevealedHand player={player} />
        </li>
      ))}
    </ul>
  );
}
