import type { Point } from '#client/map/camera.ts';
import { bracketsArt, sightsArt } from '#client/map/grid-marks.ts';
import type { Piece } from '#client/map/layer.ts';
import { tagArt } from '#client/map/tag.ts';
import type { Board } from '#shared/games/zombie-plague/board.ts';
import { oddsOf } from '#shared/games/zombie-plague/combat/attack-chart.ts';
import { CAR } from '#shared/games/zombie-plague/content/map.ts';
import { isHuman } from '#shared/games/zombie-plague/figures.ts';
import { newZombie } from '#shared/games/zombie-plague/horde/turn.ts';
import { count, sum } from '#shared/lists.ts';
import { centreOf, distance, SQUARE } from '../art/geometry.ts';
import { FIRE_ART } from '../art/marks.ts';
import { PALETTE } from '../art/palette.ts';
import { badgeArt } from '../art/tokens.ts';
import { placeOfSpot } from '../controls/spots.ts';
import type { FigureNames } from '../humans/figure-names.ts';
import { ghostPieces } from '../map/layers/figures.ts';
import { stridePieces } from '../map/layers/paths.ts';
import { mapWords } from '../map/words.ts';
import { aimAtEnd, type Plan, poseOf, type Spot, type Walk } from './plan.ts';

export function idToPlace(board: Board): string {
  const next = newZombie(board, { square: '', facing: 'north' }).id;
  return board.phase === 'arriving' ? (board.acting ?? next) : next;
}

/** Solid as far as this turn goes, and dotted beyond. Each square has the cost of getting to it. */
function stridesOf({ figure, route: { strides }, stridesNow }: Walk): Piece[][] {
  const path = [figure, ...strides];
  return strides.map(({ square }, step) => {
    const stroke =
      step < stridesNow ? { colour: PALETTE.act } : { colour: PALETTE.text, dashed: true };
    const cost = sum(strides.slice(0, step + 1), (stride) => stride.cost);
    const badge = {
      key: `cost ${step}`,
      art: badgeArt(String(cost), stroke.colour),
      ...centreOf(square),
    };
    return [
      ...stridePieces(`stride ${step}`, path, step, stroke),
      ...(square === path[step]?.square ? [] : [badge]),
    ];
  });
}

/** The turns that are made before setting out. The figure would hide them. */
function turnsAtStart({ figure, route }: Walk): number {
  return count(route.strides, ({ square }) => square === figure.square);
}

/** On the side that the path does not come from, and leaning toward the figure, which is in sight. */
function placeOfTag({ figure, route }: Walk, { x, y }: Point): Point {
  const cameFrom = [figure, ...route.strides]
    .map(({ square }) => centreOf(square))
    .filter((place) => distance(place, { x, y }) <= SQUARE);
  const isBelow = cameFrom.some((place) => place.y < y);
  return { x: x + Math.sign(centreOf(figure.square).x - x) * 24, y: y + (isBelow ? 42 : -42) };
}

/** What lies under the figures: the line of fire, the way, and where it ends. */
export function groundworkPieces(board: Board, names: FigureNames, plan: Plan): Piece[] {
  if (plan.kind === 'placing') return ghostPieces('end', names, idToPlace(board), plan.pose, 1);
  const { figure, route, stridesNow } = plan;
  const fire = aimAtEnd(board, plan)?.squares ?? [];
  const stops = [route.strides[stridesNow - 1], route.strides[stridesNow] && poseOf(plan)];
  return [
    ...fire.map((square) => ({ key: `fire ${square}`, art: FIRE_ART, ...centreOf(square) })),
    ...stridesOf(plan).slice(turnsAtStart(plan)).flat(),
    ...stops.flatMap((stop, later) =>
      stop && stop.square !== CAR
        ? ghostPieces(`stop ${later}`, names, figure.id, stop, later ? 0.65 : 0.9)
        : [],
    ),
  ];
}

/** What lies over them: who is hit, and the price. */
export function captionPieces(board: Board, plan: Plan, spot: Spot): Piece[] {
  const place = placeOfSpot(board, spot);
  const brackets = { key: 'goal', art: bracketsArt(PALETTE.act), ...place };
  if (plan.kind === 'placing') return [brackets];
  const aim = aimAtEnd(board, plan);
  const price = aim
    ? mapWords.odds(plan.cost, oddsOf(aim.weapon, aim.targets.every(isHuman)).kill)
    : mapWords.price(plan.cost, plan.turns);
  const pause = plan.turns > 1 && plan.route.strides[plan.stridesNow - 1];
  const tag = (text: string, colour: string, at: Point, scale: number): Piece => ({
    key: text,
    art: tagArt(text, colour),
    ...placeOfTag(plan, at),
    scale,
  });
  return [
    ...stridesOf(plan).slice(0, turnsAtStart(plan)).flat(),
    ...(aim ? [] : [brackets]),
    ...(aim?.targets ?? []).map((target) => ({
      key: `sights ${target.id}`,
      art: sightsArt(isHuman(target) ? PALETTE.cost : PALETTE.text),
      ...centreOf(target.square),
    })),
    ...(pause && pause.square !== spot
      ? [tag(mapWords.turnEnds, PALETTE.act, centreOf(pause.square), 0.9)]
      : []),
    tag(price, plan.turns > 1 ? PALETTE.text : PALETTE.act, place, 1.15),
  ];
}
