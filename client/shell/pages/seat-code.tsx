import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '#client/kit/controls/controls.tsx';
import { messageOf } from '../connection/api.ts';
import { moveSeatHere } from '../player/seats.ts';
import { StorageWarning } from '../player/storage-warning.tsx';
import { Notice } from './notice.tsx';
import { pageWords } from './words.ts';

/** The code follows a `#`, so that it reaches no log. It is not used until the button is pressed. */
export function SeatCodePage(): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const move = (): Promise<void> =>
    moveSeatHere(location.hash).catch((error: unknown) => setProblem(messageOf(error)));
  return (
    <Notice title={pageWords.moveTitle}>
      <p>{pageWords.moveDetail}</p>
      <StorageWarning />
      {problem && (
        <p class="costly-text" role="alert">
          {problem}
        </p>
      )}
      <Button class="primary" onClick={move}>
        {pageWords.moveHere}
      </Button>
    </Notice>
  );
}
