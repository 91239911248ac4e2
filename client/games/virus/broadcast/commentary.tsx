import type { JSX } from 'preact';
import { sentences } from '#client/kit/grammar.ts';
import { CommentaryLine } from '#client/kit/screen/commentary.tsx';
import type { Board } from '#shared/games/virus/board.ts';
import { restsOnClaims } from '#shared/games/virus/clues/claims.ts';
import { successesOf } from '#shared/games/virus/combat/throws.ts';
import type { Fact } from '#shared/games/virus/facts.ts';
import { LAST_TURN } from '#shared/games/virus/limits.ts';
import { gridDistance, START } from '#shared/games/virus/map/grid.ts';
import { groupIn } from '#shared/games/virus/map/occupants.ts';
import { isAntidoteOut } from '#shared/games/virus/map/way-out.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { playheadOf } from '../effects/playhead.ts';
import { logWords } from '../log/words.ts';
import { placeOf } from '../map/descriptions.ts';
import { useModel } from '../model.ts';
import { waitingWords } from '../turn/words.ts';
import { commentaryWords } from './words.ts';

/** Too small to tell an audience of, or told better by the line that sums the game up. */
const UNTOLD: readonly Fact['type'][] = [
  'turnBegan',
  'leadPassed',
  'searched',
  'recovered',
  'creaturePlaced',
  'groupLayDown',
  'groupLeft',
  'advantage',
  'hurried',
  'ended',
];

/** After so many more facts, a line is no longer news. */
const STILL_NEWS = 8;

function standingOf(board: Board, nameOf: (seat: number) => string): string {
  const { carrier, cell } = board.antidote;
  const hero = board.heroes[carrier ?? -1];
  if (isAntidoteOut(board)) return commentaryWords.out;
  if (hero)
    return commentaryWords.carrying(
      nameOf(hero.seat),
      gridDistance(hero.cell, START),
      board.wayOpen,
    );
  if (cell) return commentaryWords.lying(placeOf(board, cell), restsOnClaims(board));
  return commentaryWords.seeking(board.wayOpen, board.clues.length + board.hiddenClues.length);
}

/** The latest news of this turn, over a line on how the game stands. */
export function Commentary(): JSX.Element | null {
  const model = useModel();
  const [board, log, waiting] = [
    model.board.value,
    model.log.value,
    playheadOf(model).waiting.value,
  ];
  if (board.ending) return null;
  const lineOf = (fact: Fact): string | undefined =>
    UNTOLD.includes(fact.type) || waiting.includes(fact)
      ? undefined
      : logWords.line(fact, model.nameOf, hasClock(board));
  const latest = log
    .slice(log.findLastIndex(({ type }) => type === 'turnBegan') + 1)
    .slice(-STILL_NEWS)
    .findLast(lineOf);
  const [round] = Object.values(board.rounds);
  const throwing =
    round &&
    commentaryWords.throwing(
      model.nameOf(round.spender),
      successesOf(board, round),
      groupIn(board, round.cell),
    );
  const [awaited] = board.awaited;
  const standing = standingOf(board, model.nameOf);
  return (
    <CommentaryLine
      news={
        throwing ??
        (latest && lineOf(latest)) ??
        commentaryWords.turnsLeft(LAST_TURN - board.turn + 1)
      }
      standing={sentences([
        standing,
        awaited && waitingWords.awaited(model.nameOf(awaited.seat), awaited.kind),
      ])}
    />
  );
}
