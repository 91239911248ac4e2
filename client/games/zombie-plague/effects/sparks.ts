import { reducedMotion } from '#client/kit/preferences.ts';
import type { Point } from '#client/map/camera.ts';
import type { Spark } from '#client/map/flashes.ts';
import { bracketsArt } from '#client/map/grid-marks.ts';
import { tagArt } from '#client/map/tag.ts';
import type { Board } from '#shared/games/zombie-plague/board.ts';
import { CAR } from '#shared/games/zombie-plague/content/map.ts';
import type { Fact } from '#shared/games/zombie-plague/facts.ts';
import { centreOf } from '../art/geometry.ts';
import { burstArt, dotArt } from '../art/marks.ts';
import { PALETTE } from '../art/palette.ts';
import { dieArt } from '../art/tokens.ts';
import { placeOfSpot } from '../controls/spots.ts';
import { mapWords } from '../map/words.ts';
import { oddsWords } from '../plans/words.ts';

const FADES = { exitTo: { alpha: 0 }, duration: 300 };

function caption({ x, y }: Point, text: string, colour: string): Spark {
  return {
    art: tagArt(text, colour),
    x,
    y: y + 32,
    scale: 1.1,
    enterFrom: { y, alpha: 0 },
    ...FADES,
  };
}

function dice({ x, y }: Point, faces: readonly number[]): Spark[] {
  return faces.map((face, die) => ({
    art: dieArt(face),
    x: x + (die - (faces.length - 1) / 2) * 38,
    y: y - 42,
    enterFrom: { x, y, rotation: -4, scale: 0.4 },
    ...FADES,
  }));
}

function burst(at: Point, colour: string): Spark[] {
  const enterFrom = { scale: 0.3, alpha: 2.5 };
  return reducedMotion.peek()
    ? []
    : [{ art: burstArt(colour), ...at, scale: 1.3, alpha: 0, enterFrom, duration: 650 }];
}

function tracer(from: Point, to: Point): Spark {
  return {
    art: dotArt(PALETTE.lamp),
    ...to,
    scale: 2,
    alpha: 0,
    enterFrom: { ...from, alpha: 8 },
    duration: 350,
  };
}

export function sparksOf(board: Board, fact: Fact): Spark[] {
  const at = (human: string): Point[] =>
    board.humans[human] ? [centreOf(board.humans[human].square)] : [];
  switch (fact.type) {
    case 'attacked': {
      const [from, targets] = [centreOf(fact.from), fact.targets.map((one) => centreOf(one))];
      const { result } = fact;
      const verdict =
        result === 'miss' || result === 'fumble'
          ? [caption(targets[0] ?? from, oddsWords.effects[result], PALETTE.muted)]
          : [];
      return [
        ...targets.map((to) => tracer(from, to)),
        ...dice(targets[0] ?? from, fact.dice),
        ...verdict,
      ];
    }
    case 'bit': {
      const [place, colour] = [centreOf(fact.square), fact.hit ? PALETTE.enemy : PALETTE.muted];
      return [...dice(place, [fact.roll]), caption(place, mapWords.bite(fact.hit), colour)];
    }
    case 'infectionRolled':
    case 'nerveRolled':
      return at(fact.human).flatMap((place) => dice(place, [fact.roll]));
    case 'engineTried':
      return dice(centreOf(CAR), [fact.roll]);
    case 'killed':
    case 'wounded':
    case 'turned': {
      const colour = { killed: PALETTE.text, wounded: PALETTE.enemy, turned: PALETTE.rot }[
        fact.type
      ];
      const place = centreOf(fact.square);
      // It stands under the caption of the bite that led to it.
      const under = centreOf(fact.square, 0, 28);
      return [...burst(place, colour), caption(under, mapWords[fact.type], colour)];
    }
    case 'healed':
      return at(fact.human).map((place) => caption(place, mapWords.healed, PALETTE.good));
    case 'searched':
    case 'cellarOpened':
      return burst(centreOf(fact.square), PALETTE.gold);
    case 'unbarricaded':
      return burst(placeOfSpot(board, fact.opening), PALETTE.plank);
    default:
      return [];
  }
}

/** A refusal shakes what was tapped. */
export function refusalSpark(at: Point): Spark {
  return { art: bracketsArt(PALETTE.cost), ...at, enterFrom: { alpha: 2 }, shakes: true, ...FADES };
}
