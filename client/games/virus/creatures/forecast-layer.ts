import type { Piece } from '#client/map/layer.ts';
import type { Board } from '#shared/games/virus/board.ts';
import {
  coursesOf,
  type ForecastStep,
  waitingGroups,
} from '#shared/games/virus/creatures/forecast.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { groupCells } from '#shared/games/virus/map/occupants.ts';
import type { Prompt } from '#shared/games/virus/prompts.ts';
import { waysFrom } from '#shared/games/virus/variants/boss-players.ts';
import type { Urge } from '#shared/games/virus/vocabulary.ts';
import { distinct } from '#shared/lists.ts';
import { ICONS } from '../art/icons.ts';
import { forecastArt } from '../art/marks.ts';
import { PALETTE } from '../art/palette.ts';
import { badgeArt } from '../art/tokens.ts';
import { worldOf } from '../map/geometry.ts';
import { isLedByBossPlayer } from './boss-led.ts';

export function stepPieces({
  from,
  to,
  sense,
  blocked,
}: Pick<ForecastStep, 'from' | 'to' | 'blocked'> & { sense: Urge }): Piece[] {
  const [start, end] = [worldOf(from), worldOf(to)];
  const along = (share: number): { x: number; y: number } => ({
    x: start.x + (end.x - start.x) * share,
    y: start.y + (end.y - start.y) * share,
  });
  const rotation = Math.atan2(end.y - start.y, end.x - start.x);
  const badge = badgeArt({ outline: ICONS[sense] }, PALETTE.forecast);
  return [
    { key: `${from} ${to}`, art: forecastArt(sense, blocked), ...along(0.5), rotation },
    { key: `sense ${from} ${to}`, art: badge, ...along(blocked ? 0.28 : 0.44), scale: 0.8 },
  ];
}

/** The groups known to have their move still to come. In mid-march only the Lead is told which. */
function groupsToMove(board: Board, prompt: Prompt | undefined): Cell[] {
  if (prompt?.kind === 'order') return prompt.options.map(({ cell }) => cell);
  const beforeMarch = board.phase !== 'slow' || board.awaited.some(({ kind }) => kind === 'clover');
  return beforeMarch && !['turnEnd', 'event', 'ended'].includes(board.phase)
    ? groupCells(board)
    : [];
}

/** Where each group will go when the clock ends, and by which sense. */
export function forecastPieces(board: Board, prompt: Prompt | undefined): Piece[] {
  const cells = groupsToMove(board, prompt);
  const waiting = Object.fromEntries(
    Object.entries(waitingGroups(board)).filter(([cell]) => cells.includes(cell)),
  );
  const wilful = cells.filter((cell) => isLedByBossPlayer(board, cell));
  // In a spy game no way of breaking a tie is the expected one, so all are shown.
  const courses = cells
    .filter((cell) => !wilful.includes(cell))
    .flatMap((cell) => coursesOf({ board, waiting }, cell, board.spyMode));
  const steps = courses.flatMap((course) => course.steps);
  const ways = wilful.flatMap((from) =>
    waysFrom(board, from).map((to) => ({ from, to, sense: 'will' as const, blocked: false })),
  );
  return distinct([...ways, ...steps], ({ from, to }) => `${from} ${to}`).flatMap(stepPieces);
}
