import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Camera } from '#client/stage/camera.ts';
import { EdgeArrows } from '#client/stage/edge-arrows.tsx';
import { words } from '#client/wording/virus.ts';
import { heroesInside } from '#shared/virus/occupants.ts';
import { ROOM } from '../art/floors.ts';
import { centreOf } from '../gestures/taps.ts';
import type { Target } from '../gestures/target.ts';
import { heroLook } from '../heroes.ts';
import { worldOf } from '../layers/geometry.ts';
import { useModel } from '../model.ts';
import { HeroBadge } from './pictures.tsx';

interface Props {
  camera: Camera;
  targets: ReadonlySignal<Target[]>;
}

export function HeroArrows({ camera, targets }: Props): JSX.Element | null {
  const model = useModel();
  if (model.feed.stance === 'broadcast') return null;
  const heroes = heroesInside(model.board.value).map(({ seat, cell }) => ({
    key: seat,
    point: worldOf(cell),
    colour: heroLook(model.avatarOf(seat)).colour,
    label: words.map.goTo(model.nameOf(seat)),
    badge: <HeroBadge seat={seat} />,
  }));
  const avoiding = targets.value.map((target) => ({ ...centreOf(target), reach: ROOM * 0.35 }));
  return <EdgeArrows camera={camera} figures={heroes} avoiding={avoiding} />;
}
