import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { playSolo } from '#client/app/seats.ts';
import { Afterwards } from '#client/app/table/afterwards.tsx';
import type { SpyDefeat } from '#client/wording/virus/ending.ts';
import { words } from '#client/wording/virus.ts';
import type { Board, Hero, HiddenClue } from '#shared/virus/board.ts';
import { liesAbout } from '#shared/virus/claims.ts';
import { hasWon, haveHeroesWon, isInfected, spyVictory } from '#shared/virus/victory.ts';
import type { Ending } from '#shared/virus/vocabulary.ts';
import { virusCover } from '../cover.ts';
import { type Model, useModel } from '../model.ts';
import { HeroBadge } from './pictures.tsx';

function whySpyLost(board: Board, spy: Hero): SpyDefeat {
  if (spy.status !== 'left') return 'neverLeft';
  if (board.ending !== 'escaped') return 'infected';
  return board.antidote.carrier === spy.seat ? 'followed' : 'antidoteOut';
}

function storyOf(model: Model, ending: Ending): string {
  const board = model.board.value;
  const spy = board.heroes.find(({ role }) => role === 'spy');
  if (!spy) return words.ending.story(ending, board.spyMode);
  const [name, victory] = [model.nameOf(spy.seat), spyVictory(board)];
  if (victory) return words.ending.spyWon(name, victory);
  return words.ending.spyLost(ending, name, whySpyLost(board, spy));
}

/** What a card was, beside what was said of it. */
function testimonyOn(card: HiddenClue & { clue: number }): string {
  const lies = liesAbout(card);
  if (lies.length > 0) return words.ending.lied(lies, card.clue);
  return card.claimed.length > 0
    ? words.ending.toldTruth(card.clue)
    : words.ending.keptQuiet(card.clue);
}

function Fate({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  return (
    <li class="row fate">
      <HeroBadge seat={hero.seat} />
      <span class="lines">
        <strong>
          {words.ending.fate(
            model.nameOf(hero.seat),
            hero.status,
            board.antidote.carrier === hero.seat,
          )}
        </strong>
        {hero.role && (
          <b class={hero.role === 'spy' ? 'enemy-text' : ''}>
            {words.ending.role(hero.role, hasWon(board, hero))}
          </b>
        )}
        <small>{words.ending.wounds(hero.wounds, isInfected(hero))}</small>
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
  if (!hero && spyVictory(board)) return { title: words.ending.spyWins, won };
  return { title: won ? words.ending.victory : words.ending.defeat, won };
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
        <>
          <p>{won ? words.coach.graduated : words.coach.failed}</p>
          <Button
            class="inviting"
            onClick={() => playSolo('virus', won ? undefined : virusCover.trainingOptions)}
          >
            {won ? words.ending.realGame : words.ending.trainAgain}
          </Button>
        </>
      )}
      <Afterwards feed={model.feed} />
    </>
  );
}
