import type { Piece } from '#client/stage/layer.ts';
import { tagArt } from '#client/stage/tag.ts';
import { words } from '#client/wording/zombie-plague.ts';
import { sum } from '#shared/lists.ts';
import type { Board } from '#shared/zombie-plague/board.ts';
import { oddsOf } from '#shared/zombie-plague/chart.ts';
import { CAR } from '#shared/zombie-plague/content/map.ts';
import { isHuman } from '#shared/zombie-plague/figures.ts';
import { newZombie } from '#shared/zombie-plague/horde/turn.ts';
import { centreOf } from '../art/geometry.ts';
import { bracketsArt, FIRE_ART, sightsArt } from '../art/marks.ts';
import { PALETTE } from '../art/palette.ts';
import { badgeArt } from '../art/tokens.ts';
import type { Cast } from '../cast.ts';
import { placeOfSpot } from '../gestures/spots.ts';
import { aimAtEnd, type Errand, type Plan, poseOf, type Spot } from '../plans/plan.ts';
import { ghostPieces } from './figures.ts';
import { stridePieces } from './paths.ts';

export function idToPlace(board: Board): string {
  const next = newZombie(board, { square: '', facing: 'north' }).id;
  return board.phase === 'arriving' ? (board.acting ?? next) : next;
}

/** Solid as far as this turn goes, and dotted beyond. Each square has the cost of getting to it. */
function routePieces({ figure, route: { strides }, stridesNow }: Errand): Piece[] {
  const path = [figure, ...strides];
  const colourOf = (step: number): string => (step < stridesNow ? PALETTE.act : PALETTE.text);
  const arrows = strides.flatMap((_, step) =>
    stridePieces(`stride ${step}`, path, step, {
      colour: colourOf(step),
      dashed: step >= stridesNow,
    }),
  );
  const costs = strides.flatMap(({ square }, step) => {
    if (square === path[step]?.square) return [];
    const cost = sum(strides.slice(0, step + 1), (stride) => stride.cost);
    return {
      key: `cost ${step}`,
      art: badgeArt(String(cost), colourOf(step)),
      ...centreOf(square),
    };
  });
  return [...arrows, ...costs];
}

/** What lies under the figures: the line of fire, the way, and where it ends. */
export function groundworkPieces(board: Board, cast: Cast, plan: Plan): Piece[] {
  if (plan.kind === 'placing') return ghostPieces('end', cast, idToPlace(board), plan.pose, 1);
  const { figure, route, stridesNow } = plan;
  const fire = aimAtEnd(board, plan)?.squares ?? [];
  const stops = [route.strides[stridesNow - 1], route.strides[stridesNow] && poseOf(plan)];
  return [
    ...fire.map((square) => ({ key: `fire ${square}`, art: FIRE_ART, ...centreOf(square) })),
    ...routePieces(plan),
    ...stops.flatMap((stop, later) =>
      stop && stop.square !== CAR
        ? ghostPieces(`stop ${later}`, cast, figure.id, stop, later ? 0.65 : 0.9)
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
    ? words.map.odds(plan.cost, oddsOf(aim.weapon, aim.targets.every(isHuman)).kill)
    : words.map.price(plan.cost, plan.turns);
  const pause = plan.turns > 1 && plan.route.strides[plan.stridesNow - 1];
  // A tag stands on the side of its square that the path does not come from.
  const side = centreOf(poseOf(plan).square).y < place.y ? 1 : -1;
  return [
    ...(aim ? [] : [brackets]),
    ...(aim?.targets ?? []).map((target) => ({
      key: `sights ${target.id}`,
      art: sightsArt(isHuman(target) ? PALETTE.cost : PALETTE.text),
      ...centreOf(target.square),
    })),
    ...(pause && pause.square !== spot
      ? [
          {
            key: 'pause',
            art: tagArt(words.map.turnEnds, PALETTE.act),
            ...centreOf(pause.square, 0, 34),
            scale: 0.85,
          },
        ]
      : []),
    {
      key: 'price',
      art: tagArt(price, plan.turns > 1 ? PALETTE.text : PALETTE.act),
      x: place.x,
      y: place.y + side * 41,
      scale: 1.15,
    },
  ];
}
