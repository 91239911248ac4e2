import type { Board, Figure, Human } from '#shared/games/zombie-plague/board.ts';
import { CAR } from '#shared/games/zombie-plague/content/map.ts';
import { areKeysFound, isHuman, livingHumans } from '#shared/games/zombie-plague/figures.ts';
import { victimOf } from '#shared/games/zombie-plague/horde/zombie-steps.ts';
import { isBarricaded, openingsOf, searchSquares } from '#shared/games/zombie-plague/map/house.ts';
import { placesOnEdge } from '#shared/games/zombie-plague/map/placing.ts';
import { answersTo } from '#shared/games/zombie-plague/prompts.ts';
import { distinct } from '#shared/lists.ts';
import { targetWords } from '../map/words.ts';
import type { Model } from '../model.ts';
import type { Spot } from '../plans/plan.ts';
import { isPlacing } from '../plans/plans-for.ts';
import { steeringOf } from '../plans/steering.ts';

/** Something worth tapping. Any other square can be tapped too, or reached by the cursor. */
export interface Target {
  spot: Spot;
  label: string;
  /** It is a lit square, with what it costs if it costs anything. */
  lit?: { cost?: number };
}

function squaresInReach(model: Model, figure: Figure): Target[] {
  const routes = steeringOf(model).routes.value.filter(
    ({ square, cost }) => cost <= figure.points && square !== figure.square && square !== CAR,
  );
  return distinct(routes, ({ square }) => square).map(({ square, cost }) => ({
    spot: square,
    label: targetWords.walk(square, cost),
    lit: { cost },
  }));
}

function walkTargets(model: Model, board: Board, human: Human): Target[] {
  const { figure: nameOf } = model.names.value;
  const mates = livingHumans(board).filter(({ id, square }) => id !== human.id && square !== CAR);
  return [
    ...searchSquares(board)
      .filter((square) => !human.searched.includes(square))
      .map((spot) => ({ spot, label: targetWords.search(spot) })),
    ...openingsOf(board).map((opening) => ({
      spot: opening.id,
      label: targetWords.barricade(opening.id, isBarricaded(board, opening)),
    })),
    ...[...Object.values(board.zombies), ...mates].map((other) => ({
      spot: other.square,
      label: targetWords[isHuman(other) && !board.epilogue?.feud ? 'trade' : 'attack'](
        nameOf(other.id),
        other.square,
      ),
    })),
    ...(areKeysFound(board) ? [{ spot: CAR, label: targetWords.car }] : []),
  ];
}

function hordeTargets(model: Model, board: Board, chosen: Figure | undefined): Target[] {
  const { figure: nameOf } = model.names.value;
  const victims = steeringOf(model).routes.value.flatMap((route) =>
    chosen && route.cost < chosen.points ? (victimOf(board, route) ?? []) : [],
  );
  return [
    ...distinct(victims).map(({ id, square }) => ({
      spot: square,
      label: targetWords.bite(nameOf(id)),
    })),
    ...Object.values(board.zombies)
      .filter(({ points }) => points > 0)
      .map(({ id, square }) => ({ spot: square, label: targetWords.choose(nameOf(id), square) })),
  ];
}

export function targetsOf(model: Model): Target[] {
  const [board, figure, prompt] = [
    model.board.value,
    steeringOf(model).figure.value,
    model.prompt.value,
  ];
  const place = (spot: Spot): Target => ({ spot, label: targetWords.place(spot), lit: {} });
  if (prompt?.kind === 'carSquare') return answersTo(board, prompt).map(place);
  if (!model.isMoving.value) return [];
  if (isPlacing(board)) return placesOnEdge(board).map(place);
  return [
    ...(figure ? squaresInReach(model, figure) : []),
    ...(figure && isHuman(figure)
      ? walkTargets(model, board, figure)
      : hordeTargets(model, board, figure)),
  ];
}
