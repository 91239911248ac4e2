import type { Art } from '#client/map/art.ts';
import type { Point } from '#client/map/camera.ts';
import type { Piece } from '#client/map/layer.ts';
import type { Board, Figure } from '#shared/games/zombie-plague/board.ts';
import { CAR } from '#shared/games/zombie-plague/content/map.ts';
import { isHuman, livingHumans, riders } from '#shared/games/zombie-plague/figures.ts';
import type { Direction, Pose } from '#shared/games/zombie-plague/map/grid.ts';
import { angleOf, centreOf } from '../../art/geometry.ts';
import { PALETTE } from '../../art/palette.ts';
import {
  badgeArt,
  haloArt,
  humanArt,
  iconBadgeArt,
  pointerArt,
  woundsArt,
  zombieArt,
} from '../../art/tokens.ts';
import { HUMAN_STEP_MS, ZOMBIE_STEP_MS } from '../../effects/pace.ts';
import type { FigureNames } from '../../humans/figure-names.ts';
import { isHumanId, numberOf } from '../../humans/ids.ts';

const RIDER_SCALE = 0.62;

/** A human that has turned keeps its own colour as its rim. */
export function tokenOf(names: FigureNames, id: string, was?: string): Art {
  return isHumanId(id)
    ? humanArt(names.look(id))
    : zombieArt(names.look(id), was && names.look(was).colour);
}

function pointerOf(names: FigureNames, id: string): Art {
  return isHumanId(id) ? pointerArt(names.look(id).colour, true) : pointerArt(PALETTE.enemy, false);
}

/** Where a figure would come to stand. */
export function ghostPieces(
  key: string,
  names: FigureNames,
  id: string,
  pose: Pose,
  scale = 0.85,
): Piece[] {
  const place = { ...centreOf(pose.square), scale };
  return [
    {
      key: `${key} pointer`,
      art: pointerOf(names, id),
      ...place,
      rotation: angleOf(pose.facing),
      alpha: 0.85,
    },
    { key: `${key} token`, art: tokenOf(names, id), ...place, alpha: 0.7 },
  ];
}

/** Riders sit two abreast. */
function placeOf(board: Board, { id, square }: Figure): Point {
  if (square !== CAR) return centreOf(square);
  const seat = riders(board).findIndex((rider) => rider.id === id);
  return centreOf(CAR, seat % 2 ? 13 : -13, Math.floor(seat / 2) * 26 - 30);
}

function standOf(board: Board, figure: Figure) {
  const duration = isHuman(figure) ? HUMAN_STEP_MS * 1.5 : ZOMBIE_STEP_MS;
  return { ...placeOf(board, figure), scale: figure.square === CAR ? RIDER_SCALE : 1, duration };
}

/** The ring round the figure that is acting. It lies on the floor, so that it hides no barricade. */
export function haloPieces(board: Board, id = ''): Piece[] {
  const figure = board.humans[id] ?? board.zombies[id];
  return figure ? [{ key: id, art: haloArt(PALETTE.act), ...standOf(board, figure) }] : [];
}

function marksOf(figure: Figure): [name: string, art: Art | false, right: number, down: number][] {
  const points = figure.points > 0 && badgeArt(String(figure.points), PALETTE.act);
  if (!isHuman(figure)) {
    const number =
      !figure.was && badgeArt(String(numberOf(figure.id)), PALETTE.panel, PALETTE.text);
    const loot = figure.cards.length > 0 && iconBadgeArt('cards', PALETTE.gold);
    return [
      ['number', number || loot, -17, 17],
      ['points', points, 18, -18],
    ];
  }
  return [
    ['wounds', figure.wounds > 0 && woundsArt(figure.wounds), -15, 19],
    ['infected', figure.infected && iconBadgeArt('infected', PALETTE.rot), -18, -18],
    ['points', points, 18, -18],
  ];
}

/** It remembers each figure's angle, so that a turn never goes the long way round. */
export function figureDrawer(): (board: Board, names: FigureNames) => Piece[] {
  const angles = new Map<string, number>();
  const rotationOf = (id: string, facing: Direction): number => {
    const [wanted, full] = [angleOf(facing), 2 * Math.PI];
    const angle = wanted + full * Math.round(((angles.get(id) ?? wanted) - wanted) / full);
    angles.set(id, angle);
    return angle;
  };
  return (board, names) => {
    const parts = [...Object.values(board.zombies), ...livingHumans(board)].map((figure) => {
      const { id, square, facing } = figure;
      const stand = standOf(board, figure);
      const { x, y, scale } = stand;
      const part = (name: string, art: Art, more: Partial<Piece> = {}): Piece => ({
        key: `${id} ${name}`,
        art,
        ...stand,
        ...more,
      });
      const comes = { enterFrom: { scale: 0.2, alpha: 0 }, exitTo: { scale: 0.3, alpha: 0 } };
      const rotation = rotationOf(id, facing);
      return {
        under:
          square === CAR ? [] : [part('pointer', pointerOf(names, id), { rotation, ...comes })],
        token: part('token', tokenOf(names, id, isHuman(figure) ? undefined : figure.was), comes),

        over: marksOf(figure).flatMap(([name, art, right, down]) =>
          art
            ? part(name, art, {
                x: x + right * scale,
                y: y + down * scale,
                scale: scale * (name === 'number' ? 0.8 : 1),
              })
            : [],
        ),
      };
    });
    return (['under', 'token', 'over'] as const).flatMap((tier) =>
      parts.flatMap((figure) => figure[tier]),
    );
  };
}
