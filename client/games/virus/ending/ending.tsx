import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import { EndingFrame, GameResult } from '#client/kit/screen/ending.tsx';
import { useManifest } from '#client/shell/catalogue.tsx';
import { playSolo } from '#client/shell/player/seats.ts';
import type { BossPlayer, Hero, HiddenClue } from '#shared/games/virus/board.ts';
import { liesAbout } from '#shared/games/virus/clues/claims.ts';
import { bestPlayerOf, hasWon, isInfected } from '#shared/games/virus/turn/victory.ts';
import type { Ending } from '#shared/games/virus/vocabulary.ts';
import { HeroBadge } from '../art/pictures.tsx';
import { useModel } from '../model.ts';
import { RevealedHand, roleOf } from '../variants/boss/standing.tsx';
import { bossPlayerWords } from '../variants/boss/words.ts';
import { coachWords } from '../variants/training/words.ts';
import { storyOf, verdictFor } from './story.ts';
import { endingWords } from './words.ts';

/** What a card was, beside what was said of it. */
function testimonyOn(card: HiddenClue & { clue: number }): string {
  const lies = liesAbout(card);
  if (lies.length > 0) return endingWords.lied(lies, card.clue);
  return card.claimed.length > 0
    ? endingWords.toldTruth(card.clue)
    : endingWords.keptQuiet(card.clue);
}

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
  const manifest = useManifest('virus');
  const { title, won } = verdictFor(board, model.seat.value);
  return (
    <EndingFrame feed={model.feed}>
      <GameResult title={title} won={won} story={storyOf(board, ending, model.nameOf)} />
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
          <p>{won ? coachWords.graduated : coachWords.failed}</p>
          <Button
            class="inviting"
            onClick={() => playSolo(manifest, won ? undefined : manifest.training?.options)}
          >
            {won ? endingWords.realGame : endingWords.trainAgain}
          </Button>
        </>
      )}
    </EndingFrame>
  );
}
