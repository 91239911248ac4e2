import type { JSX } from 'preact';
import { ChatButton } from '#client/app/chat/chat-button.tsx';
import { Button, Icon } from '#client/app/controls.tsx';
import type { Camera } from '#client/stage/camera.ts';
import { CameraButtons } from '#client/stage/camera-buttons.tsx';
import { words } from '#client/wording/virus.ts';
import { START } from '#shared/virus/grid.ts';
import { ICONS } from '../art/icons.ts';
import { showWholeLab } from '../layers/following.ts';
import { useModel } from '../model.ts';
import { HintButton } from './hint.tsx';

/** The buttons in the map's corner: the camera's, and the two ways to talk. */
export function MapTools({ camera }: { camera: Camera }): JSX.Element | null {
  const model = useModel();
  const { feed, pinging } = model;
  const hasTeam = model.board.value.heroes.length > 1;
  const hasCompany = hasTeam || !!feed.table.value?.watching || !!feed.chat?.lines.value.length;
  if (feed.stance === 'broadcast') return null;
  const togglePing = (): void => {
    pinging.value = !pinging.value;
  };
  return (
    <div class="map-tools">
      {model.timeline.waiting.value.length > 0 && (
        <Button onClick={() => model.timeline.skip()}>{words.map.skip}</Button>
      )}
      <CameraButtons camera={camera} onFit={() => showWholeLab(camera, model)} />
      {model.hero.value && hasTeam && !model.board.value.ending && (
        <Button
          class="square"
          label={words.map.ping}
          keys="P"
          pressed={pinging.value}
          whyNot={model.whyNot({ type: 'ping', cell: START })}
          onClick={togglePing}
        >
          <Icon outline={ICONS.ping} />
        </Button>
      )}
      <HintButton />
      {feed.chat && hasCompany && <ChatButton feed={feed} chat={feed.chat} />}
    </div>
  );
}
