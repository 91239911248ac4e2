import type { Piece } from '#client/stage/layer.ts';
import { distinct } from '#shared/lists.ts';
import type { Board } from '#shared/virus/board.ts';
import { type ForecastStep, forecast } from '#shared/virus/forecast.ts';
import { groupCells } from '#shared/virus/occupants.ts';
import { ICONS } from '../art/icons.ts';
import { forecastArt } from '../art/marks.ts';
import { PALETTE } from '../art/palette.ts';
import { badgeArt } from '../art/tokens.ts';
import { worldOf } from './geometry.ts';

function stepPieces({ from, to, sense, blocked }: ForecastStep): Piece[] {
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

/** Where each group will go when the clock ends, and by which sense. */
export function forecastPieces(board: Board): Piece[] {
  const moved = board.awaited.some(({ kind }) => kind === 'breed' || kind === 'victim');
  if (moved || ['turnEnd', 'event', 'ended'].includes(board.phase)) return [];
  const steps = groupCells(board).flatMap((cell) => forecast(board, cell));
  return distinct(steps, ({ from, to }) => `${from} ${to}`).flatMap(stepPieces);
}
