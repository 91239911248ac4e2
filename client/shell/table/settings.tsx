import speaker from 'game-icons:speaker';
import speakerOff from 'game-icons:speaker-off';
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Icon, Switch } from '#client/kit/controls/controls.tsx';
import { ambience, animated, letterKeys, muted, volume } from '#client/kit/preferences.ts';
import { menuWords } from './words.ts';

function setter<T>(setting: Signal<T>): (value: T) => void {
  return (value) => {
    setting.value = value;
  };
}

export function MuteButton(): JSX.Element {
  return (
    <Button
      class="square"
      label={menuWords.mute}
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
      <h2>{menuWords.device}</h2>
      <label class="row">
        {menuWords.volume}
        <input
          class="grow"
          type="range"
          max={1}
          step={0.05}
          value={volume.value}
          onInput={(event) => setVolume(event.currentTarget.valueAsNumber)}
        />
      </label>
      <Switch checked={ambience.value} onChange={setter(ambience)}>
        {menuWords.ambience}
      </Switch>
      <Switch checked={animated.value} onChange={setter(animated)}>
        {menuWords.animation}
      </Switch>
      <Switch checked={letterKeys.value} onChange={setter(letterKeys)}>
        {menuWords.letterKeys}
      </Switch>
    </>
  );
}
