import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Switch } from '#client/kit/controls/controls.tsx';
import { turnWords } from '../table/turn-words.ts';
import {
  notifying,
  permission,
  pushFailed,
  reviewPermission,
  setNotifying,
} from './notifications.ts';

export function NotifySwitch(): JSX.Element {
  useEffect(reviewPermission, []);
  const given = permission.value;
  const canAsk = given === 'default' || given === 'granted';
  const state = canAsk ? (pushFailed.value ? 'openTabOnly' : 'available') : given;
  return (
    <Switch checked={notifying.value} onChange={canAsk ? setNotifying : undefined}>
      <span class="lines">
        {turnWords.notify}
        <small class={state === 'available' ? '' : 'costly-text'}>{turnWords.notes[state]}</small>
      </span>
    </Switch>
  );
}
