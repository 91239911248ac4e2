import { computed, effect, type ReadonlySignal, untracked } from '@preact/signals';
import { reducedMotion } from '#client/kit/preferences.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import { stopAll } from '#client/kit/subscriptions.ts';
import type { Bounds, Camera, Point } from '#client/map/camera.ts';
import type { Fact } from '#shared/games/virus/facts.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { heroesInside } from '#shared/games/virus/map/occupants.ts';
import { isClockRunning } from '#shared/games/virus/turn/clock.ts';
import { ROOM } from '../art/floors.ts';
import { selectionOf } from '../controls/selection.ts';
import { centreOf, targetsOf } from '../controls/taps.ts';
import type { Target } from '../controls/target.ts';
import { playheadOf } from '../effects/playhead.ts';
import type { Model } from '../model.ts';
import { followingOf } from './following.ts';
import { boundsOf, worldOf } from './geometry.ts';

/** Far enough from a room's centre to show the cells beside it. */
const NEIGHBOURS = ROOM * 1.5;
/** The ground that is shown around the lab, to build into. */
const MARGIN = ROOM * 1.3;

/** All of the lab is shown before the first clock, and to those who follow no hero. */
function focusOf(model: Model): Point | undefined {
  const hero = followingOf(model).focus.peek();
  const { turn, phase } = model.board.peek();
  return hero && (turn > 1 || phase !== 'ready') ? worldOf(hero.cell) : undefined;
}

function labBounds(model: Model): Bounds {
  return boundsOf(Object.keys(model.board.peek().rooms), MARGIN);
}

/** The places of a choice that is made away from the hero, and needs all of them in sight. */
function sitesOnOffer(model: Model): Cell[] {
  const prompt = model.prompt.peek();
  switch (prompt?.kind) {
    case 'exitBoss':
    case 'exitLeader':
    case 'computerRoom':
    case 'childRoom':
    case 'captiveRoom':
    case 'childStep':
    case 'slideRoom':
    case 'comeBack':
      return prompt.options.map(({ cell }) => cell);
    case 'bossGo': {
      // With no Boss to follow, the go is for picking one among all who are in the lab.
      const board = model.board.peek();
      const figures = [...heroesInside(board), ...Object.values(board.creatures)];
      return model.boss.peek() ? [] : figures.map(({ cell }) => cell);
    }
    default:
      return [];
  }
}

export function showWholeLab(camera: Camera, model: Model): void {
  camera.frame(labBounds(model), undefined, true);
}

export function frameLab(camera: Camera, model: Model, glide: boolean): void {
  const sites = sitesOnOffer(model);
  // The suggested place may be far from the hero, and is then what matters.
  const asked =
    model.prompt.peek() && untracked(() => targetsOf(model).find((one) => one.selected));
  const cells = [...Object.keys(model.board.peek().rooms), ...(asked ? [asked.cell] : [])];
  if (sites.length > 0) camera.frame(boundsOf(sites, MARGIN), undefined, glide);
  else camera.frame(boundsOf(cells, MARGIN), asked ? worldOf(asked.cell) : focusOf(model), glide);
}

/** Under the clock the camera only keeps the hero's neighbours in sight: targets must not slide. */
export function refit(camera: Camera, model: Model, glide: boolean): void {
  const focus = focusOf(model);
  const isChoosingSite = sitesOnOffer(model).length > 0;
  if (isChoosingSite && model.board.peek().phase === 'realTime') frameLab(camera, model, glide);
  else if (focus && model.board.peek().phase === 'realTime') camera.keepInView(focus, NEIGHBOURS);
  // A view too distant to play in is given up as the clock starts.
  else if (!camera.movedByHand || model.board.peek().phase === 'countdown')
    frameLab(camera, model, glide);
}

/** Where a fact happens, if it is worth turning to. */
function sceneOf(fact: Fact): Cell[] {
  switch (fact.type) {
    case 'groupMoved':
    case 'childMoved':
    case 'roomSlid':
      return [fact.to];
    case 'creaturePlaced':
    case 'blast':
    case 'crowned':
    case 'roomDrawn':
    case 'scenarioRoomLaid':
    case 'cameBack':
      return [fact.cell];
    default:
      return [];
  }
}

/** Moves the camera with the phase, the hero, and what is being asked. */
export function followPlay(camera: Camera, model: Model, targets: ReadonlySignal<Target[]>): Stop {
  const moment = computed(() => {
    const [{ phase, rooms }, hero] = [model.board.value, followingOf(model).focus.value];
    const sites = model.prompt.value ? sitesOnOffer(model) : [];
    return `${phase} ${hero?.cell ?? Object.keys(rooms).length} ${sites.join(' ')}`;
  });
  const asked = computed(() => playheadOf(model).caughtUp.value && model.prompt.value?.id);
  return stopAll(
    moment.subscribe(() => refit(camera, model, true)),
    selectionOf(model).cursor.subscribe(
      (cell) => cell && camera.keepInView(worldOf(cell), ROOM * 0.7),
    ),
    playheadOf(model).onBeat((beat) => {
      if (camera.movedByHand || isClockRunning(model.board.peek())) return;
      const [cell] = beat.flatMap(sceneOf);
      if (beat.some(({ type }) => type === 'ended')) showWholeLab(camera, model);
      else if (cell && !reducedMotion.peek()) camera.keepInView(worldOf(cell), ROOM * 0.7);
    }),
    followingOf(model).seat.subscribe(() => frameLab(camera, model, true)),
    effect(() => {
      const suggested = asked.value && untracked(() => targets.value.find((one) => one.selected));
      // In a go it is the Boss that is selected, and the cells beside it that are tapped.
      const margin = model.prompt.peek()?.kind === 'bossGo' ? NEIGHBOURS : ROOM * 0.7;
      if (suggested) camera.keepInView(centreOf(suggested), margin);
    }),
  );
}
