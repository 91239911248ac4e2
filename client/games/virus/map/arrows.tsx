import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Icon } from '#client/kit/controls/controls.tsx';
import type { Camera } from '#client/map/camera.ts';
import { EdgeArrows } from '#client/map/edge-arrows.tsx';
import { heroesInside } from '#shared/games/virus/map/occupants.ts';
import { ROOM } from '../art/floors.ts';
import { ICONS } from '../art/icons.ts';
import { PALETTE } from '../art/palette.ts';
import { HeroBadge } from '../art/pictures.tsx';
import { centreOf } from '../controls/taps.ts';
import type { Target } from '../controls/target.ts';
import { heroLook } from '../heroes/heroes.ts';
import { goalsOf } from '../mission/goal-places.ts';
import { useModel } from '../model.ts';
import { placeOf } from './descriptions.ts';
import { worldOf } from './geometry.ts';
import { mapWords } from './words.ts';

interface Props {
  camera: Camera;
  targets: ReadonlySignal<Target[]>;
}

/** To the heroes and the next goal, while they are out of sight. */
export function Arrows({ camera, targets }: Props): JSX.Element | null {
  const model = useModel();
  if (model.feed.viewMode === 'broadcast') return null;
  const board = model.board.value;
  const heroes = heroesInside(board).map(({ seat, cell }) => ({
    key: seat,
    point: worldOf(cell),
    colour: heroLook(model.avatarOf(seat)).colour,
    label: mapWords.goTo(model.nameOf(seat)),
    badge: <HeroBadge seat={seat} />,
  }));
  const goals = goalsOf(board, model.hero.value).map(({ cell, icon }) => ({
    key: cell,
    point: worldOf(cell),
    colour: PALETTE.antidote,
    label: mapWords.lookAt(placeOf(board, cell)),
    badge: <Icon outline={ICONS[icon]} />,
  }));
  const avoiding = targets.value.map((target) => ({ ...centreOf(target), reach: ROOM * 0.35 }));
  return <EdgeArrows camera={camera} figures={[...heroes, ...goals]} avoiding={avoiding} />;
}
