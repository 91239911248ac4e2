import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { words } from '#client/wording/shell.ts';
import type { Camera } from './camera.ts';

const ZOOM_STEP = 1.3;

export function CameraButtons({ camera, onFit }: { camera: Camera; onFit(): void }): JSX.Element {
  return (
    <>
      <Button
        class="square zoom"
        label={words.camera.zoomIn}
        keys="+"
        onClick={() => camera.zoomBy(ZOOM_STEP)}
      >
        +
      </Button>
      <Button
        class="square zoom"
        label={words.camera.zoomOut}
        keys="-"
        onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
      >
        −
      </Button>
      <Button class="square fit" label={words.camera.fitLabel} keys="0" onClick={onFit}>
        <small>{words.camera.fit}</small>
      </Button>
    </>
  );
}
