import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#client/kit/controls/controls.tsx';
import { ApiError, messageOf } from '../connection/api.ts';
import { Notice } from '../pages/notice.tsx';
import { callForNewKey } from '../player/player.ts';
import { StorageWarning } from '../player/storage-warning.tsx';
import { replaceWith } from '../router.ts';
import { deviceWords } from './words.ts';

/** The code follows a `#`, so that it reaches no log. It is not used until the button is pressed. */
export function BringPage(): JSX.Element {
  const [error, setError] = useState<unknown>();
  const merge = error instanceof ApiError && error.code === 'hasOwnGames';
  const bring = (): Promise<void> =>
    callForNewKey('player/bring', { code: location.hash, merge }).then(
      () => replaceWith(''),
      setError,
    );
  return (
    <Notice title={deviceWords.bringTitle}>
      <p>{deviceWords.bringDetail}</p>
      <StorageWarning />
      {error !== undefined && (
        <p class="costly-text" role="alert">
          {messageOf(error)}
        </p>
      )}
      <Button class={merge ? 'costly' : 'primary'} onClick={bring}>
        {merge ? deviceWords.merge : deviceWords.bring}
      </Button>
    </Notice>
  );
}
