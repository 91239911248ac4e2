import { sentences } from '#client/kit/grammar.ts';
import type { Board, Hero } from '#shared/games/virus/board.ts';
import { restsOnClaims } from '#shared/games/virus/clues/claims.ts';
import { whyIllegalAction } from '#shared/games/virus/legality.ts';
import { isAntidoteOut } from '#shared/games/virus/map/way-out.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { prospectOfLeaving } from '#shared/games/virus/turn/leaving.ts';
import { hasFailedDemand, isMissionDone } from '#shared/games/virus/turn/victory.ts';
import { isInPlay } from '#shared/games/virus/variants/catalogue.ts';
import {
  aloneCanShutDown,
  demandsMetBy,
  openDemands,
} from '#shared/games/virus/variants/demands.ts';
import { nextStep } from '../mission/next-step.ts';
import { missionWords } from '../mission/words.ts';
import { adviceWords } from './words.ts';

type NameOf = (seat: number) => string;

function stepsLeft(board: Board, hero: Hero, nameOf: NameOf): string {
  return sentences(
    openDemands(board)
      .filter((demand) => !demandsMetBy(board, hero.seat).includes(demand))
      .map((demand) =>
        adviceWords.demand(
          missionWords.scenarios.titles[demand],
          nextStep(board, demand, hero, nameOf),
        ),
      ),
  );
}

/** What there is to do in the hero's own room. */
function adviceHere(board: Board, hero: Hero): string | false {
  const may = (type: 'takeAntidote' | 'activate' | 'shutDown'): boolean =>
    !whyIllegalAction(board, hero, { type });
  if (may('shutDown')) return adviceWords.shutDown;
  if (may('takeAntidote')) return restsOnClaims(board) ? adviceWords.testToken : adviceWords.take;
  return (
    board.exits.includes(hero.cell) && !board.wayOpen && may('activate') && adviceWords.activate
  );
}

/** Whether to make for Start. Only what leaving would really do is promised. */
function adviceOnLeaving(board: Board, hero: Hero, nameOf: NameOf): string | false {
  const carries = board.antidote.carrier === hero.seat;
  const prospect = prospectOfLeaving(board, hero, 0);
  if (!board.wayOpen) return carries && adviceWords.wayShut;
  if (prospect === 'wins') return adviceWords.leave;
  if (prospect === 'saves') {
    const saved = demandsMetBy(board, hero.seat);
    return aloneCanShutDown(board, hero)
      ? adviceWords.computerFirst(saved)
      : sentences([adviceWords.leaveToSave(saved), stepsLeft(board, hero, nameOf)]);
  }
  if (!carries && !isAntidoteOut(board)) return false;
  return sentences([adviceWords.notYet(carries), stepsLeft(board, hero, nameOf)]);
}

/** The one line that a hero is told while nothing else needs them. */
export function adviceFor(board: Board, hero: Hero, nameOf: NameOf): string | false {
  const clocked = hasClock(board);
  if (hasFailedDemand(board)) return adviceWords.failed;
  if (isMissionDone(board)) {
    if (board.spyMode) return adviceWords.outWithSpy;
    return isInPlay(board, 'bestPlayer') ? adviceWords.wonRace : adviceWords.won;
  }
  if (hero.done) return adviceWords.done(clocked);
  if (hero.holdsExit && !board.wayOpen) return adviceWords.holdingExit(clocked);
  if (hero.stock.cube === 0)
    return adviceWords.noCubes(clocked, !whyIllegalAction(board, hero, { type: 'useAdrenaline' }));
  return (
    adviceHere(board, hero) ||
    adviceOnLeaving(board, hero, nameOf) ||
    (board.turn === 1 ? adviceWords.firstTurn : !clocked && adviceWords.pass)
  );
}
