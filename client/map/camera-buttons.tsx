import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Camera } from './camera.ts';
import { cameraWords } from './words.ts';

const ZOOM_STEP = 1.3;

export function CameraButtons({ camera, onFit }: { camera: Camera; onFit(): void }): JSX.Element {
  return (
    <>
      <Button
        class="square zoom"
        label={cameraWords.zoomIn}
        keys="+"
        repeats
        onClick={() => camera.zoomBy(ZOOM_STEP)}
      >
        +
      </Button>
      <Button
        class="square zoom"
        label={cameraWords.zoomOut}
        keys="-"
        repeats
        onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
      >
        −
      </Button>
      <Button class="square fit" label={cameraWords.fitLabel} keys="0" onClick={onFit}>
        <small>{cameraWords.fit}</small>
      </Button>
    </>
  );
}
