import type { JSX } from 'preact';
import { EndingFrame, GameResult } from '#client/kit/screen/ending.tsx';
import type { BossPlayer, Hero } from '#shared/games/virus/board.ts';
import { claimsOf, liesAbout } from '#shared/games/virus/clues/claims.ts';
import { bestPlayerOf, hasWon, isInfected } from '#shared/games/virus/turn/victory.ts';
import type { Ending } from '#shared/games/virus/vocabulary.ts';
import { HeroBadge } from '../art/pictures.tsx';
import { useModel } from '../model.ts';
import { RevealedHand, roleOf } from '../variants/boss/standing.tsx';
import { bossPlayerWords } from '../variants/boss/words.ts';
import { AfterTraining } from '../variants/training/after-training.tsx';
import { storyOf, verdictFor } from './story.ts';
import { endingWords } from './words.ts';

function Fate({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  return (
    <li class="row fate">
      <HeroBadge seat={hero.seat} />
      <span class="lines">
        <strong>
          {endingWords.fate(
            model.nameOf(hero.seat),
            hero.status,
            board.antidote.carrier === hero.seat,
          )}
        </strong>
        {hero.role && (
          <b class={hero.role === 'spy' ? 'enemy-text' : ''}>
            {endingWords.role(hero.role, hasWon(board, hero.seat))}
          </b>
        )}
        {bestPlayerOf(board) === hero.seat && <b class="good-text">{endingWords.best}</b>}
        <small>{endingWords.wounds(hero.wounds, isInfected(hero))}</small>
        {board.hiddenClues.map(
          ({ clue, ...card }) =>
            card.seat === hero.seat &&
            clue && (
              <small
                key={card.id}
                class={liesAbout({ ...card, clue }).length > 0 ? 'costly-text' : ''}
              >
                {endingWords.testimony(clue, claimsOf(card))}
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
          {endingWords.bossPlayer(model.nameOf(player.seat), hasWon(board, player.seat))}
        </strong>
        <b class="enemy-text">
          {bossPlayerWords.role(player.risen ? 'risen' : roleOf(board, player))}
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
    <EndingFrame
      feed={model.feed}
      next={board.training && model.hero.value && <AfterTraining won={won} />}
    >
      <GameResult title={title} won={won} story={storyOf(board, ending, model.nameOf)} />
      <ul class="stack">
        {board.heroes.map((hero) => (
          <Fate key={hero.seat} hero={hero} />
        ))}
        {board.bossPlayers.map((player) => (
          <BossFate key={player.seat} player={player} />
        ))}
      </ul>
    </EndingFrame>
  );
}
