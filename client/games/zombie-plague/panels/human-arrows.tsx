import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Camera } from '#client/stage/camera.ts';
import { EdgeArrows } from '#client/stage/edge-arrows.tsx';
import { words } from '#client/wording/zombie-plague.ts';
import { livingHumans } from '#shared/zombie-plague/figures.ts';
import { centreOf, SQUARE } from '../art/geometry.ts';
import { placeOfSpot } from '../gestures/spots.ts';
import type { Target } from '../gestures/targets.ts';
import { useModel } from '../model.ts';
import { Token } from './pictures.tsx';

interface Props {
  camera: Camera;
  targets: ReadonlySignal<Target[]>;
}

export function HumanArrows({ camera, targets }: Props): JSX.Element | null {
  const { feed, show, cast } = useModel();
  if (feed.stance === 'broadcast') return null;
  const board = show.board.value;
  const humans = livingHumans(board).map(({ id, square }) => ({
    key: id,
    point: centreOf(square),
    colour: cast.value.look(id).colour,
    label: words.map.lookAt(cast.value.figure(id)),
    badge: <Token id={id} />,
  }));
  const avoiding = targets.value.map(({ spot }) => ({
    ...placeOfSpot(board, spot),
    reach: SQUARE / 3,
  }));
  return (
    <EdgeArrows
      camera={camera}
      figures={humans}
      avoiding={avoiding}
      underChips={board.omens.length > 0}
    />
  );
}
