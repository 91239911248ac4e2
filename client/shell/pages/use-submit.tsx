import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../connection/api.ts';

/** For a form that is sent once at a time, and says why the server refused it. */
export function useSubmit(send: () => Promise<unknown>): {
  onSubmit(event: Event): void;
  problem: JSX.Element | null;
} {
  const [problem, setProblem] = useState<string>();
  const sending = useRef(false);
  return {
    async onSubmit(event) {
      event.preventDefault();
      if (sending.current) return;
      sending.current = true;
      setProblem(await send().then(() => undefined, messageOf));
      sending.current = false;
    },
    problem: problem ? (
      <p class="costly-text" role="alert">
        {problem}
      </p>
    ) : null,
  };
}
