import speaker from 'game-icons:speaker';
import speakerOff from 'game-icons:speaker-off';
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { words } from '#client/wording/shell.ts';
import { Button, Icon, Switch } from '../controls.tsx';
import { animated, letterKeys, muted, volume } from '../preferences.ts';

function setter<T>(setting: Signal<T>): (value: T) => void {
  return (value) => {
    setting.value = value;
  };
}

export function MuteButton(): JSX.Element {
  return (
    <Button
      class="square"
      label={words.menu.mute}
      keys="M"
      pressed={muted.value}
      onClick={() => setter(muted)(!muted.value)}
    >
      <Icon outline={muted.value ? speakerOff : speaker} />
    </Button>
  );
}

/** How the game looks and sounds on this device. */
export function Settings(): JSX.Element {
  const setVolume = (value: number): void => {
    volume.value = value;
    muted.value = false;
  };
  return (
    <>
      <h2>{words.menu.device}</h2>
      <label class="row">
        {words.menu.volume}
        <input
          class="grow"
          type="range"
          max={1}
          step={0.05}
          value={volume.value}
          onInput={(event) => setVolume(event.currentTarget.valueAsNumber)}
        />
      </label>
      <Switch checked={animated.value} onChange={setter(animated)}>
        {words.menu.animation}
      </Switch>
      <Switch checked={letterKeys.value} onChange={setter(letterKeys)}>
        {words.menu.letterKeys}
      </Switch>
    </>
  );
}
