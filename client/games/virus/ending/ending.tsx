import medal from 'game-icons:medal';
import type { JSX } from 'preact';
import { Icon } from '#client/kit/controls/controls.tsx';
import { EndingFrame, GameResult } from '#client/kit/screen/ending.tsx';
import type { BossPlayer, Hero } from '#shared/games/virus/board.ts';
import { claimsOf, liesAbout } from '#shared/games/virus/clues/claims.ts';
import { bestPlayerOf, hasWon, isInfected } from '#shared/games/virus/turn/victory.ts';
import type { Ending } from '#shared/games/virus/vocabulary.ts';
import { HeroBadge } from '../art/pictures.tsx';
import { spyWords } from '../clues/spy-words.ts';
import { useModel } from '../model.ts';
import { RevealedHand, roleOf } from '../variants/boss/standing.tsx';
import { bossPlayerWords } from '../variants/boss/words.ts';
import { AfterTraining } from '../variants/training/after-training.tsx';
import { awardsOf } from './awards.ts';
import { Keepsake } from './keepsake.tsx';
import { lessonOf } from './lesson.ts';
import { lessonWords } from './lesson-words.ts';
import { storyOf, verdictFor } from './story.ts';
import { endingWords, keepsakeWords } from './words.ts';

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
        {awardsOf(board, hero).map(({ name, amount }) => (
          <span key={name} class="award">
            <Icon outline={medal} />{' '}
            {keepsakeWords.award(
              keepsakeWords.awards[name].name,
              keepsakeWords.awards[name].why(amount),
            )}
          </span>
        ))}
        {hero.figures && <small>{keepsakeWords.figures(hero.figures)}</small>}
        {hero.suspects !== undefined && (
          <small>{spyWords.suspects(model.nameOf(hero.suspects))}</small>
        )}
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
  const [board, hero] = [model.board.value, model.hero.value];
  const { title, won } = verdictFor(board, model.seat.value);
  return (
    <EndingFrame
      feed={model.feed}
      next={board.training && model.hero.value && <AfterTraining won={won} />}
      last={['playing', 'watching'].includes(model.feed.viewMode) && <Keepsake />}
    >
      <GameResult title={title} won={won} story={storyOf(board, ending, model.nameOf)} />
      {hero && !won && !board.training && !model.bossPlayer.value && (
        <p class="lesson">
          <b>{lessonWords.title}</b>
          {lessonOf(board, hero)}
        </p>
      )}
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
