import type { JSX } from 'preact';
import { words } from '#client/wording/virus.ts';
import type { Board, Hero } from '#shared/virus/board.ts';
import { restsOnClaims } from '#shared/virus/claims.ts';
import { hasClock } from '#shared/virus/clock.ts';
import { startsAt } from '#shared/virus/legality/judge.ts';
import { isInPlay } from '#shared/virus/variants/catalogue.ts';
import { isMissionDone } from '#shared/virus/victory.ts';
import { isAntidoteOut } from '#shared/virus/way-out.ts';
import { useModel } from '../model.ts';
import { NetRedraws } from '../prompts/room-redraws.tsx';

function adviceOnceOut(board: Board): string {
  if (!isMissionDone(board)) return words.advice.demandsOpen;
  if (board.spyMode) return words.advice.outWithSpy;
  return isInPlay(board, 'bestPlayer') ? words.advice.wonRace : words.advice.won;
}

function adviceFor(board: Board, hero: Hero): string | false {
  const clocked = hasClock(board);
  if (isAntidoteOut(board)) return adviceOnceOut(board);
  if (hero.done) return words.advice.done(clocked);
  if (hero.holdsExit && !board.wayOpen) return words.advice.holdingExit(clocked);
  if (hero.stock.cube === 0) return words.advice.noCubes(clocked);
  if (board.antidote.cell === hero.cell && restsOnClaims(board)) return words.advice.testToken;
  if (board.antidote.cell === hero.cell) return words.advice.take;
  if (board.exits.includes(hero.cell) && !board.wayOpen) return words.advice.activate;
  if (board.antidote.carrier === hero.seat && board.wayOpen) return words.advice.leave;
  return board.turn === 1 ? words.advice.firstTurn : !clocked && words.advice.pass;
}

export function Advice({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const wait = hero.lateStart ? Math.ceil((startsAt(board, hero) - model.now.value) / 1000) : 0;
  const advice =
    wait > 0 ? words.advice.lateStart(wait) : !board.training && adviceFor(board, hero);
  return (
    <>
      {advice && <p>{advice}</p>}
      <NetRedraws hero={hero} />
    </>
  );
}
