import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Camera } from '#client/map/camera.ts';
import { EdgeArrows } from '#client/map/edge-arrows.tsx';
import { livingHumans } from '#shared/games/zombie-plague/figures.ts';
import { centreOf, SQUARE } from '../art/geometry.ts';
import { Token } from '../art/pictures.tsx';
import { placeOfSpot } from '../controls/spots.ts';
import type { Target } from '../controls/targets.ts';
import { shownBoardOf } from '../effects/playhead.ts';
import { useModel } from '../model.ts';
import { mapWords } from './words.ts';

interface Props {
  camera: Camera;
  targets: ReadonlySignal<Target[]>;
}

export function HumanArrows({ camera, targets }: Props): JSX.Element | null {
  const model = useModel();
  const { feed, names } = model;
  if (feed.viewMode === 'broadcast') return null;
  const board = shownBoardOf(model).value;
  const humans = livingHumans(board).map(({ id, square }) => ({
    key: id,
    point: centreOf(square),
    colour: names.value.look(id).colour,
    label: mapWords.lookAt(names.value.figure(id)),
    badge: <Token id={id} />,
  }));
  const avoiding = targets.value.map(({ spot }) => ({
    ...placeOfSpot(board, spot),
    reach: SQUARE / 3,
  }));
  return <EdgeArrows camera={camera} figures={humans} avoiding={avoiding} />;
}
