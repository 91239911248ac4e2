import { words } from '#client/wording/zombie-plague.ts';
import { distinct } from '#shared/lists.ts';
import type { Board, Figure, Human } from '#shared/zombie-plague/board.ts';
import { CAR } from '#shared/zombie-plague/content/map.ts';
import { areKeysFound, isHuman, livingHumans } from '#shared/zombie-plague/figures.ts';
import { victimOf } from '#shared/zombie-plague/horde/instinct.ts';
import { isBarricaded, openingsOf, searchSquares } from '#shared/zombie-plague/house.ts';
import { placesOnEdge } from '#shared/zombie-plague/placing.ts';
import { answersTo } from '#shared/zombie-plague/prompts.ts';
import type { Model } from '../model.ts';
import type { Spot } from '../plans/plan.ts';
import { isPlacing } from '../plans/plans-for.ts';

/** Something worth tapping. Any other square can be tapped too, or reached by the cursor. */
export interface Target {
  spot: Spot;
  label: string;
  /** It is a lit square, with what it costs if it costs anything. */
  lit?: { cost?: number };
}

function squaresInReach(model: Model, figure: Figure): Target[] {
  const routes = model.routes.value.filter(
    ({ square, cost }) => cost <= figure.points && square !== figure.square && square !== CAR,
  );
  return distinct(routes, ({ square }) => square).map(({ square, cost }) => ({
    spot: square,
    label: words.targets.walk(square, cost),
    lit: { cost },
  }));
}

function errandTargets(model: Model, board: Board, human: Human): Target[] {
  const { figure: nameOf } = model.cast.value;
  const mates = livingHumans(board).filter(({ id, square }) => id !== human.id && square !== CAR);
  return [
    ...searchSquares(board)
      .filter((square) => !human.searched.includes(square))
      .map((spot) => ({ spot, label: words.targets.search(spot) })),
    ...openingsOf(board).map((opening) => ({
      spot: opening.id,
      label: words.targets.barricade(opening.id, isBarricaded(board, opening)),
    })),
    ...[...Object.values(board.zombies), ...mates].map((other) => ({
      spot: other.square,
      label: words.targets[isHuman(other) && !board.epilogue?.feud ? 'trade' : 'attack'](
        nameOf(other.id),
        other.square,
      ),
    })),
    ...(areKeysFound(board) ? [{ spot: CAR, label: words.targets.car }] : []),
  ];
}

function hordeTargets(model: Model, board: Board, chosen: Figure | undefined): Target[] {
  const { figure: nameOf } = model.cast.value;
  const victims = model.routes.value.flatMap((route) =>
    chosen && route.cost < chosen.points ? (victimOf(board, route) ?? []) : [],
  );
  return [
    ...distinct(victims).map(({ id, square }) => ({
      spot: square,
      label: words.targets.bite(nameOf(id)),
    })),
    ...Object.values(board.zombies)
      .filter(({ points }) => points > 0)
      .map(({ id, square }) => ({ spot: square, label: words.targets.choose(nameOf(id), square) })),
  ];
}

export function targetsOf(model: Model): Target[] {
  const [board, figure, prompt] = [model.board.value, model.figure.value, model.prompt.value];
  const place = (spot: Spot): Target => ({ spot, label: words.targets.place(spot), lit: {} });
  if (prompt?.kind === 'carSquare') return answersTo(board, prompt).map(place);
  if (!model.isMoving.value) return [];
  if (isPlacing(board)) return placesOnEdge(board).map(place);
  return [
    ...(figure ? squaresInReach(model, figure) : []),
    ...(figure && isHuman(figure)
      ? errandTargets(model, board, figure)
      : hordeTargets(model, board, figure)),
  ];
}
