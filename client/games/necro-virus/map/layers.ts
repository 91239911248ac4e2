import type { Art } from '#client/map/art.ts';
import type { Piece } from '#client/map/layer.ts';
import { tagArt } from '#client/map/tag.ts';
import type { Board, Town } from '#shared/games/necro-virus/board.ts';
import type { Figure } from '#shared/games/necro-virus/figures.ts';
import { isSurvivor, survivorsAt, vehicleAt } from '#shared/games/necro-virus/figures.ts';
import { isMissionTile, tilesWhere } from '#shared/games/necro-virus/map/town.ts';
import { IN_THE_AIR } from '#shared/games/necro-virus/vocabulary.ts';
import { CARGO_ART, chitArt, DOOR_ART, emblemArt, roofArt, roomArt } from '../art/buildings.ts';
import { centreOf, spanOf, TILE } from '../art/geometry.ts';
import { PALETTE } from '../art/palette.ts';
import { survivorArt } from '../art/portraits.ts';
import { streetsArt } from '../art/streets.ts';
import { HALO_ART, markArt, vehicleArt, ZOMBIE_ART } from '../art/tokens.ts';
import { STEP_MS } from '../effects/playhead.ts';
import type { Model } from '../model.ts';
import { mapWords } from './words.ts';

const COMES = { enterFrom: { scale: 0.3, alpha: 0 }, exitTo: { scale: 0.3, alpha: 0 } };

export function streetPieces(town: Town): Piece[] {
  const middle = (town.size * TILE) / 2;
  return [{ key: 'streets', art: streetsArt(town), x: middle, y: middle }];
}

function missionPieces(board: Board, avatarOf: Model['avatarOf']): Piece[] {
  const { town, mission, claims } = board;
  const emblem = mission === 'turf' ? 'flag' : mission === 'convoy' ? 'exit' : 'relay';
  return tilesWhere(town, isMissionTile).map((tile) => {
    const claim = claims.find((one) => one.tile === tile);
    const colour = !claim
      ? PALETTE.text
      : mission === 'turf'
        ? avatarOf(claim.seat).colour
        : '#59636b';
    return { key: `mission ${tile}`, art: emblemArt(emblem, colour), ...centreOf(town, tile) };
  });
}

/** A roof lifts off as its building is entered. */
export function fixturePieces(board: Board, avatarOf: Model['avatarOf']): Piece[] {
  const { town, pockets, cargo, vehicles } = board;
  const rooms = town.buildings.flatMap(({ tile, kind }): Piece[] => {
    const place = centreOf(town, tile);
    const roof = {
      key: `roof ${tile}`,
      art: roofArt(kind),
      ...place,
      enterFrom: { alpha: 0 },
      exitTo: { alpha: 0, scale: 1.5 },
      duration: 300,
    };
    return [
      { key: `room ${tile}`, art: roomArt(kind), ...place },
      ...(survivorsAt(board, tile).length > 0 ? [] : [roof]),
    ];
  });
  const doors = pockets.flatMap(({ tile, building, chits }): Piece[] => {
    const { length, ...span } = spanOf(town, tile, building);
    const laid = chits.map((chit, at) => ({
      key: `chit ${tile} ${at}`,
      art: chitArt(chit),
      ...centreOf(town, tile, at * 24 - 12, building > tile + 1 ? -14 : 14),
      ...COMES,
      duration: 300,
    }));
    return [{ key: `door ${tile}`, art: DOOR_ART, ...span }, ...laid];
  });
  return [
    ...rooms,
    ...doors,
    ...missionPieces(board, avatarOf),
    ...(town.marked === undefined
      ? []
      : [
          {
            key: 'marked',
            art: tagArt(mapWords.goal, PALETTE.gold),
            ...centreOf(town, town.marked, 0, -27),
            scale: 0.8,
          },
        ]),
    ...cargo.map(({ tile }) => ({
      key: `cargo ${tile}`,
      art: CARGO_ART,
      ...centreOf(town, tile),
      enterFrom: { scale: 3, alpha: 0 },
      duration: 600,
    })),
    ...vehicles.flatMap(({ tile, card, holder, wrecked }) => [
      {
        key: card.name,
        art: vehicleArt(card, avatarOf(holder).colour),
        ...centreOf(town, tile),
        duration: STEP_MS,
      },
      ...(wrecked
        ? [
            {
              key: `wreck ${card.name}`,
              art: tagArt(mapWords.wreck, PALETTE.cost),
              ...centreOf(town, tile, 0, -24),
              scale: 0.7,
            },
          ]
        : []),
    ]),
  ];
}

/** Where each of so many figures stands on a tile, and how large. Riders leave the vehicle in sight. */
function standOf(
  at: number,
  many: number,
  isRiding: boolean,
): { right: number; down: number; scale: number } {
  if (isRiding)
    return { right: (at - (many - 1) / 2) * Math.min(22, 44 / many), down: 14, scale: 0.56 };
  if (many === 1) return { right: 0, down: 0, scale: 1 };
  const angle = (2 * Math.PI * at) / many + (5 * Math.PI) / 4;
  const reach = many > 2 ? 17 : 14;
  return {
    right: Math.cos(angle) * reach,
    down: Math.sin(angle) * reach,
    scale: many > 4 ? 0.52 : many > 2 ? 0.62 : 0.74,
  };
}

export function figurePieces(
  board: Board,
  avatarOf: Model['avatarOf'],
  chosen: string | undefined,
): Piece[] {
  const tileOf = ({ tile }: Figure): number =>
    tile === IN_THE_AIR ? (board.prompt?.tile ?? 0) : tile;
  const figures = [...board.zombies, ...board.survivors];
  return figures.flatMap((figure) => {
    const [{ id, prone }, tile] = [figure, tileOf(figure)];
    const crowd = figures.filter((other) => tileOf(other) === tile);
    const { right, down, scale } = standOf(
      crowd.indexOf(figure),
      crowd.length,
      vehicleAt(board, tile) !== undefined,
    );
    const part = (name: string, art: Art, x = 0, y = 0): Piece => ({
      key: `${id} ${name}`,
      art,
      ...centreOf(board.town, tile, right + x * scale, down + y * scale),
      scale: name === 'token' || name === 'halo' ? scale : Math.max(scale, 0.8),
      duration: STEP_MS * 1.5,
    });
    const lying = { ...COMES, rotation: prone ? Math.PI / 2 : 0, alpha: prone ? 0.7 : 1 };
    if (!isSurvivor(figure)) return { ...part('token', ZOMBIE_ART), ...lying };
    return [
      ...(id === chosen ? [part('halo', HALO_ART)] : []),
      { ...part('token', survivorArt(id, avatarOf(figure.seat), figure.bitten)), ...lying },
      ...(figure.detected ? [part('eye', markArt('eye', PALETTE.enemy), 17, -17)] : []),
      ...(figure.bitten ? [part('bite', markArt('bitten', PALETTE.rot), 17, 17)] : []),
    ];
  });
}
