import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Camera } from '#client/map/camera.ts';
import { EdgeArrows } from '#client/map/edge-arrows.tsx';
import { heroesInside } from '#shared/games/virus/map/occupants.ts';
import { ROOM } from '../art/floors.ts';
import { HeroBadge } from '../art/pictures.tsx';
import { centreOf } from '../controls/taps.ts';
import type { Target } from '../controls/target.ts';
import { heroLook } from '../heroes/heroes.ts';
import { useModel } from '../model.ts';
import { worldOf } from './geometry.ts';
import { mapWords } from './words.ts';

interface Props {
  camera: Camera;
  targets: ReadonlySignal<Target[]>;
}

export function HeroArrows({ camera, targets }: Props): JSX.Element | null {
  const model = useModel();
  if (model.feed.viewMode === 'broadcast') return null;
  const heroes = heroesInside(model.board.value).map(({ seat, cell }) => ({
    key: seat,
    point: worldOf(cell),
    colour: heroLook(model.avatarOf(seat)).colour,
    label: mapWords.goTo(model.nameOf(seat)),
    badge: <HeroBadge seat={seat} />,
  }));
  const avoiding = targets.value.map((target) => ({ ...centreOf(target), reach: ROOM * 0.35 }));
  return <EdgeArrows camera={camera} figures={heroes} avoiding={avoiding} />;
}
