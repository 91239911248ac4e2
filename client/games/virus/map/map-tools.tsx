import type { JSX } from 'preact';
import type { Camera } from '#client/map/camera.ts';
import { CameraButtons } from '#client/map/camera-buttons.tsx';
import { MapToolbar } from '#client/map/map-tools.tsx';
import { HintButton } from '../advice/hint.tsx';
import { playheadOf } from '../effects/playhead.ts';
import { Calls } from '../heroes/calls.tsx';
import { useModel } from '../model.ts';
import { showWholeLab } from './camera.ts';

/** The buttons in the map's corner: the camera's, and the ways to talk. */
export function MapTools({ camera }: { camera: Camera }): JSX.Element {
  const model = useModel();
  const playhead = playheadOf(model);
  const hasTeam = model.board.value.heroes.length > 1;
  return (
    <MapToolbar
      feed={model.feed}
      hasCompany={hasTeam}
      onSkip={playhead.caughtUp.value ? undefined : () => playhead.skip()}
    >
      <CameraButtons camera={camera} onFit={() => showWholeLab(camera, model)} />
      {model.hero.value &&
        hasTeam &&
        !model.board.value.ending &&
        model.feed.viewMode === 'playing' && <Calls hero={model.hero.value} />}
      <HintButton />
    </MapToolbar>
  );
}
