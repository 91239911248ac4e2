import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../api.ts';
import { Button } from '../controls.tsx';
import { moveSeatHere } from '../seats.ts';
import { Notice } from './notice.tsx';

/** The code follows a `#`, so that it reaches no log. It is not used until the button is pressed. */
export function SeatCodePage(): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const move = (): void => {
    moveSeatHere(location.hash).catch((error: unknown) => setProblem(messageOf(error)));
  };
  return (
    <Notice title="Play on this device">
      <p>Your seat moves here, and the other device lets go of it.</p>
      {problem && (
        <p class="costly-text" role="alert">
          {problem}
        </p>
      )}
      <Button class="primary" onClick={move}>
        Move my seat here
      </Button>
    </Notice>
  );
}
