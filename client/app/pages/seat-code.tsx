import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#client/wording/shell.ts';
import { messageOf } from '../api.ts';
import { Button } from '../controls.tsx';
import { moveSeatHere } from '../seats.ts';
import { StorageWarning } from '../storage-warning.tsx';
import { Notice } from './notice.tsx';

/** The code follows a `#`, so that it reaches no log. It is not used until the button is pressed. */
export function SeatCodePage(): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const move = (): void => {
    moveSeatHere(location.hash).catch((error: unknown) => setProblem(messageOf(error)));
  };
  return (
    <Notice title={words.pages.moveTitle}>
      <p>{words.pages.moveDetail}</p>
      <StorageWarning />
      {problem && (
        <p class="costly-text" role="alert">
          {problem}
        </p>
      )}
      <Button class="primary" onClick={move}>
        {words.pages.moveHere}
      </Button>
    </Notice>
  );
}
