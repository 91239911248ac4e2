import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ArmedButton, Button } from '#client/kit/controls/controls.tsx';
import { forget, keysLike } from '#client/kit/local-storage.ts';
import { warnOf } from '../connection/api.ts';
import { CodeToScan, LinkField } from '../lobby/sharing.tsx';
import { Panel } from '../pages/hub.tsx';
import { notifying, setNotifying } from '../player/notifications.ts';
import { NotifySwitch } from '../player/notify-switch.tsx';
import { callAsPlayer, callForNewKey } from '../player/player.ts';
import { addressOf, goTo } from '../router.ts';
import { deviceWords } from './words.ts';

/** What would lead the next user of this browser to the player's seats, or tell of them. */
const PERSONAL = ['token ', 'unfinished ', 'handed over ', 'invitation ', 'name', 'table password'];

async function forgetPlayer(): Promise<void> {
  if (notifying.peek()) await setNotifying(false);
  await callForNewKey('player/forget', {});
  for (const start of PERSONAL) for (const rest of keysLike(start)) forget(start + rest);
  goTo('');
}

function PlayerCode(): JSX.Element {
  const [code, setCode] = useState<string>();
  const ask = (): Promise<void> =>
    callAsPlayer<{ code: string }>('player/codes', {}).then((made) => setCode(made.code), warnOf);
  if (!code)
    return (
      <Button class="inviting" onClick={ask}>
        {deviceWords.makeCode}
      </Button>
    );
  const link = addressOf(`player#${code}`);
  return (
    <>
      <CodeToScan how={deviceWords.howToUse} code={code} link={link} />
      <LinkField label={deviceWords.link} link={link} />
      <small class="costly-text">{deviceWords.validity}</small>
      <Button onClick={() => setCode(undefined)}>{deviceWords.hide}</Button>
    </>
  );
}

export function Devices(): JSX.Element {
  return (
    <Panel title={deviceWords.title} class="first">
      <p class="muted">{deviceWords.detail}</p>
      <PlayerCode />
      <NotifySwitch />
      <ArmedButton price={deviceWords.forgetPrice} onClick={() => forgetPlayer().catch(warnOf)}>
        {deviceWords.forget}
      </ArmedButton>
    </Panel>
  );
}
