import type { JSX } from 'preact';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import type { Camera } from '#client/map/camera.ts';
import { CameraButtons } from '#client/map/camera-buttons.tsx';
import { MapToolbar } from '#client/map/map-tools.tsx';
import { START } from '#shared/games/virus/map/grid.ts';
import { HintButton } from '../advice/hint.tsx';
import { ICONS } from '../art/icons.ts';
import { commandsOf } from '../controls/commands.ts';
import { selectionOf } from '../controls/selection.ts';
import { playheadOf } from '../effects/playhead.ts';
import { useModel } from '../model.ts';
import { showWholeLab } from './camera.ts';
import { mapWords } from './words.ts';

/** The buttons in the map's corner: the camera's, and the two ways to talk. */
export function MapTools({ camera }: { camera: Camera }): JSX.Element {
  const model = useModel();
  const [{ pinging }, playhead] = [selectionOf(model), playheadOf(model)];
  const hasTeam = model.board.value.heroes.length > 1;
  const togglePing = (): void => {
    pinging.value = !pinging.value;
  };
  return (
    <MapToolbar
      feed={model.feed}
      hasCompany={hasTeam}
      onSkip={playhead.caughtUp.value ? undefined : () => playhead.skip()}
    >
      <CameraButtons camera={camera} onFit={() => showWholeLab(camera, model)} />
      {model.hero.value && hasTeam && !model.board.value.ending && (
        <Button
          class="square"
          label={mapWords.ping}
          keys="P"
          pressed={pinging.value}
          whyNot={commandsOf(model).whyNot({ type: 'ping', cell: START })}
          onClick={togglePing}
        >
          <Icon outline={ICONS.ping} />
        </Button>
      )}
      <HintButton />
    </MapToolbar>
  );
}
