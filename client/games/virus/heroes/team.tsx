import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { callWords } from '#client/kit/calls/words.ts';
import { Icon } from '#client/kit/controls/controls.tsx';
import { noteList } from '#client/kit/grammar.ts';
import { compact } from '#client/kit/preferences.ts';
import { presenceOf } from '#client/shell/table/seat-list.tsx';
import type { Board, Hero } from '#shared/games/virus/board.ts';
import { hiddenCluesOf } from '#shared/games/virus/clues/claims.ts';
import { foesOf, isInCombat } from '#shared/games/virus/combat/combat.ts';
import { playableCards } from '#shared/games/virus/map/fit.ts';
import { healthOf } from '#shared/games/virus/map/occupants.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { playsQuickly } from '#shared/games/virus/turn/quick-play.ts';
import { isInfected } from '#shared/games/virus/turn/victory.ts';
import { bossPlayerAt } from '#shared/games/virus/variants/boss-players.ts';
import { GOODS } from '#shared/games/virus/vocabulary.ts';
import { isFirstGame } from '../advice/first-game.tsx';
import { ICONS } from '../art/icons.ts';
import { Amount, CardPicture, HeroBadge } from '../art/pictures.tsx';
import { spyWords } from '../clues/spy-words.ts';
import { shopWords } from '../economy/words.ts';
import { summaryWords } from '../ending/summary-words.ts';
import { unmaskingOf } from '../ending/unmasking.ts';
import { followingOf } from '../map/following.ts';
import { useModel } from '../model.ts';
import { BossStanding, RevealedHand } from '../variants/boss/standing.tsx';
import { speechOf } from './speech-bubbles.tsx';
import { Traits, traitsOf } from './traits.tsx';
import { heroWords, teamWords } from './words.ts';

export function doingOf(board: Board, hero: Hero): string {
  if (hero.returning) return teamWords.returning;
  if (hero.status !== 'inside') return teamWords.fates[hero.status];
  if (board.awaited.some(({ seat }) => seat === hero.seat)) return teamWords.deciding;
  if (board.phase === 'realTime' && hero.done)
    return hasClock(board) ? teamWords.done : teamWords.passed;
  if (hero.holdsExit && !board.wayOpen) return teamWords.holdingExit;
  const foes = foesOf(board, hero).length;
  if (foes > 0) return teamWords.fighting(foes);
  return board.phase === 'realTime' ? teamWords.moving : teamWords.ready;
}

export function LeadMark({ seat }: { seat: number }): JSX.Element | null {
  const model = useModel();
  const { lead, heroes, turn } = model.board.value;
  // In quick play the Lead has nothing to decide before the first event.
  const isIdle = isFirstGame(model) && turn === 1 && playsQuickly(model.board.value, lead);
  if (lead !== seat || heroes.length === 1 || isIdle) return null;
  return (
    <span class="lead" data-hint={heroWords.leadHint}>
      <Icon outline={ICONS.lead} label={heroWords.lead} />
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
          label={heroWords.holds(hero.stock[good], good)}
          hint={shopWords.uses[good]}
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
    hero.role && summaryWords.roles[hero.role],
    isInfected(hero) && summaryWords.infected,
    ...hiddenCluesOf(board, hero.seat).map(
      ({ clue }) => clue !== undefined && summaryWords.holds(clue),
    ),
  ]);
  return notes ? (
    <small class="clue revealed">{name ? summaryWords.about(name, notes) : notes}</small>
  ) : null;
}

function TeamMate({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const holder = model.feed.table.value?.seats[hero.seat];
  const followed = followingOf(model).seat.value === hero.seat;
  const mayFollow = model.hero.value?.status !== 'inside' && model.feed.viewMode !== 'broadcast';
  const cards = useMemo(
    () => playableCards(hero).map((card) => <CardPicture key={card.id} card={card} />),
    [hero.display, hero.flipped, hero.netCards],
  );
  const clues = hiddenCluesOf(board, hero.seat).length;
  const saying = speechOf(model, hero.seat);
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
        <Amount of="hitPoints" label={heroWords.hitPoints}>
          {healthOf(hero)}/{hero.hitPoints}
        </Amount>
        <Amount of="cube" label={heroWords.cubes}>
          {hero.stock.cube}
        </Amount>
        <Amount of="bullet" label={heroWords.bullets}>
          {hero.stock.bullet}
        </Amount>
        <Tokens hero={hero} />
        {clues > 0 && (
          <Amount of="lab" label={heroWords.hiddenClues}>
            {clues}
          </Amount>
        )}
      </p>
      <Traits hero={hero} />
      {saying && <small class="clue saying">{callWords.quote(saying)}</small>}
      {hero.suspects !== undefined && (
        <small class="clue saying">{spyWords.suspects(model.nameOf(hero.suspects))}</small>
      )}
      {!unmaskingOf(model).isUnderWay.value && <Revealed board={board} hero={hero} />}
      {mayFollow && (
        <button
          type="button"
          class="follow"
          aria-pressed={followed}
          aria-label={teamWords.follow(model.nameOf(hero.seat))}
          onClick={() => followingOf(model).toggle(hero.seat)}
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
    <ul class="team" aria-label={teamWords.title}>
      {own && !model.bossPlayer.value && traitsOf(board, own).length > 0 && (
        <li class="panel">
          <h2>{heroWords.yours}</h2>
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
