import type { JSX } from 'preact';
import type { Board, Hero } from '#shared/games/virus/board.ts';
import { restsOnClaims } from '#shared/games/virus/clues/claims.ts';
import { startsAt } from '#shared/games/virus/legality.ts';
import { isAntidoteOut } from '#shared/games/virus/map/way-out.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { isMissionDone } from '#shared/games/virus/turn/victory.ts';
import { isInPlay } from '#shared/games/virus/variants/catalogue.ts';
import { NetRedraws } from '../building/room-redraws.tsx';
import { useModel } from '../model.ts';
import { DeckWarning } from '../turn/deck-warning.tsx';
import { turnClockOf } from '../turn/turn-clock.ts';
import { adviceWords } from '../turn/words.ts';

function adviceOnceOut(board: Board): string {
  if (!isMissionDone(board)) return adviceWords.demandsOpen;
  if (board.spyMode) return adviceWords.outWithSpy;
  return isInPlay(board, 'bestPlayer') ? adviceWords.wonRace : adviceWords.won;
}

function adviceFor(board: Board, hero: Hero): string | false {
  const clocked = hasClock(board);
  if (isAntidoteOut(board)) return adviceOnceOut(board);
  if (hero.done) return adviceWords.done(clocked);
  if (hero.holdsExit && !board.wayOpen) return adviceWords.holdingExit(clocked);
  if (hero.stock.cube === 0) return adviceWords.noCubes(clocked);
  if (board.antidote.cell === hero.cell && restsOnClaims(board)) return adviceWords.testToken;
  if (board.antidote.cell === hero.cell) return adviceWords.take;
  if (board.exits.includes(hero.cell) && !board.wayOpen) return adviceWords.activate;
  if (board.antidote.carrier === hero.seat && board.wayOpen) return adviceWords.leave;
  return board.turn === 1 ? adviceWords.firstTurn : !clocked && adviceWords.pass;
}

export function Advice({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const wait = hero.lateStart
    ? Math.ceil((startsAt(board, hero) - turnClockOf(model).now.value) / 1000)
    : 0;
  const advice = wait > 0 ? adviceWords.lateStart(wait) : !board.training && adviceFor(board, hero);
  return (
    <>
      {advice && <p>{advice}</p>}
      <DeckWarning />
      <NetRedraws hero={hero} />
    </>
  );
}
