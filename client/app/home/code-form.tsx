import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readCode } from '#shared/table/codes.ts';
import { callApi, messageOf } from '../api.ts';
import { goTo } from '../router.ts';
import { moveSeatHere } from '../seats.ts';

const NOT_A_CODE = 'A code has 12 letters and digits, like 7K2M-9QXD-4TBW. A link works too.';

/** One box for an invitation, a watch link, and a code that moves a seat here. */
export function CodeForm(): JSX.Element {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const open = async (): Promise<void> => {
    const { kind, code } = readCode(typed) ?? {};
    if (!code) return setProblem(NOT_A_CODE);
    if (kind === 'seat') return moveSeatHere(code);
    await callApi(`tables/${code}`);
    goTo(kind === 'watch' ? `t/${code}/watch` : `t/${code}`);
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    open().catch((error: unknown) => setProblem(messageOf(error)));
  };
  return (
    <form class="stack" onSubmit={onSubmit}>
      <div class="row">
        <label class="field grow">
          <input
            aria-label="Table code or link"
            placeholder="Table code or link"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button">
          Join
        </button>
      </div>
      {problem && (
        <p class="costly-text" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
