import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { playSolo } from '#client/app/seats.ts';
import { Afterwards } from '#client/app/table/afterwards.tsx';
import { distinct } from '#shared/lists.ts';
import type { Board, Hero } from '#shared/virus/board.ts';
import { liesAbout } from '#shared/virus/claims.ts';
import { hasWon, haveHeroesWon, isInfected, spyVictory } from '#shared/virus/victory.ts';
import type { Ending } from '#shared/virus/vocabulary.ts';
import { type Model, useModel } from '../model.ts';
import { CAUSES, listed, plural } from '../wording/names.ts';
import { SPY_VICTORIES, testimonyOn } from '../wording/spy.ts';
import { HeroBadge } from './pictures.tsx';
import { FATES } from './team.tsx';

const REASONS: Record<Ending, string> = {
  escaped: 'The antidote is out of the lab. Everyone wins, the dead and infected too.',
  timeUp: 'Time ran out with the antidote still inside, and the lab blew up.',
  deckOut: 'The room deck ran out before the antidote was out.',
  nobodyInside: 'No hero is left in the lab, and the antidote is still in there.',
};

function whySpyLost(board: Board, spy: Hero): string {
  if (spy.status !== 'left') return 'never got out';
  if (board.ending !== 'escaped') return 'got out infected';
  return board.antidote.carrier === spy.seat
    ? 'carried it out, but a loyal hero got out uninfected too'
    : 'could not keep it in';
}

function storyOf(model: Model, ending: Ending): string {
  const board = model.board.value;
  const spy = board.heroes.find(({ role }) => role === 'spy');
  if (!spy) return `${REASONS[ending]}${board.spyMode ? ' There was no spy.' : ''}`;
  const [name, victory] = [model.nameOf(spy.seat), spyVictory(board)];
  if (victory) return `${name}, the spy, ${SPY_VICTORIES[victory]}. The spy wins alone.`;
  const reason =
    ending === 'escaped' ? 'The antidote is out, and the loyal heroes win.' : REASONS[ending];
  return `${reason} ${name}, the spy, ${whySpyLost(board, spy)}.`;
}

function woundsText(hero: Hero): string {
  const { wounds } = hero;
  if (wounds.length === 0) return 'Not a scratch.';
  const causes = listed(distinct(wounds.map(({ cause }) => CAUSES[cause])));
  const infected = isInfected(hero) ? 'Infected' : 'Not infected';
  return `${plural(wounds.length, 'wound')}, from ${causes}. ${infected}.`;
}

function Fate({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  return (
    <li class="row fate">
      <HeroBadge seat={hero.seat} />
      <span class="lines">
        <strong>
          <bdi>{model.nameOf(hero.seat)}</bdi>: {FATES[hero.status].toLowerCase()}
          {board.antidote.carrier === hero.seat && ' with the antidote'}
        </strong>
        {hero.role && (
          <b class={hero.role === 'spy' ? 'enemy-text' : ''}>
            {hero.role === 'spy' ? 'The spy' : 'Loyal'} · {hasWon(board, hero) ? 'won' : 'lost'}
          </b>
        )}
        <small>{woundsText(hero)}</small>
        {board.hiddenClues.map(
          ({ clue, ...card }) =>
            card.seat === hero.seat &&
            clue && (
              <small
                key={card.id}
                class={liesAbout({ ...card, clue }).length > 0 ? 'costly-text' : ''}
              >
                {testimonyOn({ ...card, clue })}
              </small>
            ),
        )}
      </span>
    </li>
  );
}

function verdictFor(board: Board, hero: Hero | undefined): { title: string; won: boolean } {
  const won = hero ? hasWon(board, hero) : haveHeroesWon(board);
  if (!hero && spyVictory(board)) return { title: 'The spy wins', won };
  return { title: won ? 'Victory' : 'Defeat', won };
}

export function EndingPanel({ ending }: { ending: Ending }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const { title, won } = verdictFor(board, model.hero.value);
  return (
    <>
      <h1 class={`verdict ${won ? 'won' : 'lost'}`}>{title}</h1>
      <p>{storyOf(model, ending)}</p>
      <ul class="stack">
        {board.heroes.map((hero) => (
          <Fate key={hero.seat} hero={hero} />
        ))}
      </ul>
      {board.training && model.hero.value && (
        <Button class="inviting" onClick={() => playSolo('virus')}>
          Play a real game
        </Button>
      )}
      <Afterwards feed={model.feed} />
    </>
  );
}
