import type { JSX } from 'preact';
import type { Hero } from '#shared/games/virus/board.ts';
import { startsAt } from '#shared/games/virus/legality.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { NetRedraws } from '../building/room-redraws.tsx';
import { harmOfStaying } from '../combat/descriptions.ts';
import { useModel } from '../model.ts';
import { DeckWarning } from '../turn/deck-warning.tsx';
import { turnClockOf } from '../turn/turn-clock.ts';
import { adviceFor } from './advice-line.ts';
import { adviceWords } from './words.ts';

export function Advice({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const wait = hero.lateStart
    ? Math.ceil((startsAt(board, hero) - turnClockOf(model).now.value) / 1000)
    : 0;
  const advice =
    wait > 0
      ? adviceWords.lateStart(wait)
      : !board.training && adviceFor(board, hero, model.nameOf);
  const harm = harmOfStaying(board, hero);
  return (
    <>
      {advice && <p>{advice}</p>}
      {harm.wounds > 0 && <p class="costly-text">{adviceWords.due(harm, hasClock(board))}</p>}
      <DeckWarning />
      <NetRedraws hero={hero} />
    </>
  );
}
