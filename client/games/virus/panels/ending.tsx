import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { playSolo } from '#client/app/seats.ts';
import { Afterwards } from '#client/app/table/afterwards.tsx';
import { words } from '#client/wording/virus.ts';
import type { BossPlayer, Hero, HiddenClue } from '#shared/virus/board.ts';
import { liesAbout } from '#shared/virus/claims.ts';
import { bestPlayerOf, hasWon, isInfected } from '#shared/virus/victory.ts';
import type { Ending } from '#shared/virus/vocabulary.ts';
import { RevealedHand, roleOf } from '../boss/standing.tsx';
import { virusCover } from '../cover.ts';
import { useModel } from '../model.ts';
import { storyOf, verdictFor } from '../wording/ending.ts';
import { HeroBadge } from './pictures.tsx';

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
            {words.ending.role(hero.role, hasWon(board, hero.seat))}
          </b>
        )}
        {bestPlayerOf(board) === hero.seat && <b class="good-text">{words.ending.best}</b>}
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

function BossFate({ player }: { player: BossPlayer }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  return (
    <li class="row fate">
      <HeroBadge seat={player.seat} />
      <span class="lines">
        <strong>
          {words.ending.bossPlayer(model.nameOf(player.seat), hasWon(board, player.seat))}
        </strong>
        <b class="enemy-text">
          {words.bossPlayers.role(player.risen ? 'risen' : roleOf(board, player))}
        </b>
        <RevealedHand player={player} />
      </span>
    </li>
  );
}

export function EndingPanel({ ending }: { ending: Ending }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const { title, won } = verdictFor(board, model.seat.value);
  return (
    <>
      <h1 class={`verdict ${won ? 'won' : 'lost'}`}>{title}</h1>
      <p>{storyOf(board, ending, model.nameOf)}</p>
      <ul class="stack">
        {board.heroes.map((hero) => (
          <Fate key={hero.seat} hero={hero} />
        ))}
        {board.bossPlayers.map((player) => (
          <BossFate key={player.seat} player={player} />
        ))}
      </ul>
      {board.training && model.hero.value && (
        <>
          <p>{won ? words.coach.graduated : words.coach.failed}</p>
          <Button
            class="inviting"
            onClick={() => playSolo(virusCover, won ? undefined : virusCover.training?.options)}
          >
            {won ? words.ending.realGame : words.ending.trainAgain}
          </Button>
        </>
      )}
      <Afterwards feed={model.feed} />
    </>
  );
}
