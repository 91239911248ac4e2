import { litArt, sightsArt } from '#client/map/grid-marks.ts';
import type { Piece } from '#client/map/layer.ts';
import type { Board } from '#shared/games/necro-virus/board.ts';
import { attacksOn, shotOf } from '#shared/games/necro-virus/combat/attacks.ts';
import type { Command } from '#shared/games/necro-virus/commands.ts';
import { figuresAt, zombiesAt } from '#shared/games/necro-virus/figures.ts';
import { whyIllegal } from '#shared/games/necro-virus/legality.ts';
import { adjacentTo } from '#shared/games/necro-virus/map/town.ts';
import { routesFor } from '#shared/games/necro-virus/survivors/routes.ts';
import { drivesFor } from '#shared/games/necro-virus/vehicles/driving.ts';
import { POINTS } from '#shared/games/necro-virus/vocabulary.ts';
import { distinct } from '#shared/lists.ts';
import { centreOf } from '../art/geometry.ts';
import { PALETTE } from '../art/palette.ts';
import { costArt } from '../art/tokens.ts';
import type { Model } from '../model.ts';
import { selectionOf } from '../plans/selection.ts';
import { answeringOf } from '../prompts/answering.ts';

/** A tile at which a tap would do something. */
export interface Target {
  tile: number;
  /** In action points. */
  cost?: number;
  isEnemy?: boolean;
}

export function targetsFor(model: Model): Target[] {
  const [board, survivor] = [model.board.value, selectionOf(model).survivor.value];
  if (!survivor) return answeringOf(model).tiles.value.map((tile) => ({ tile }));
  const { id, seat } = survivor;
  const isLegal = (command: Command): boolean => !whyIllegal(board, seat, command);
  const enemies = [...board.zombies, ...board.survivors].filter((figure) =>
    attacksOn(board, survivor, figure.id).some(
      (attack) => isLegal(attack) && shotOf(board, survivor, attack).blocker === undefined,
    ),
  );
  const walks = [...routesFor(board, survivor)].flatMap(([tile, [route]]) =>
    route?.cost ? { tile, cost: route.cost } : [],
  );
  const doors = adjacentTo(board.town, survivor.tile).filter(
    (tile) =>
      isLegal({ type: 'board', survivor: id, tile }) ||
      isLegal({ type: 'debark', survivor: id, tile }),
  );
  const all: Target[] = [
    ...enemies.map(({ tile }) => ({ tile, isEnemy: true })),
    ...walks,
    ...doors.map((tile) => ({ tile, cost: POINTS })),
    ...[...drivesFor(board, survivor).keys()].map((tile) => ({ tile })),
  ];
  return distinct(all, ({ tile }) => tile);
}

/** A tile with something on it has its cost in a corner. */
export function litPieces(board: Board, targets: readonly Target[]): Piece[] {
  const { town } = board;
  return targets.map(({ tile, cost, isEnemy }): Piece => {
    const isBusy = town.tiles[tile] !== '.' || figuresAt(board, tile).length > 0;
    const art =
      isEnemy || (board.prompt && zombiesAt(board, tile).length > 0)
        ? sightsArt(PALETTE.forecast)
        : isBusy && cost
          ? costArt(cost)
          : litArt(cost);
    return { key: `lit ${tile}`, art, ...centreOf(town, tile) };
  });
}
