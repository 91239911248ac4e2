import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '#client/wording/shell.ts';
import { readCode } from '#shared/table/codes.ts';
import { callApi, messageOf } from '../api.ts';
import { goTo } from '../router.ts';
import { moveSeatHere } from '../seats.ts';

/** One box for an invitation, a watch link, and a code that moves a seat here. */
export function CodeForm(): JSX.Element {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const open = async (): Promise<void> => {
    const { kind, code } = readCode(typed) ?? {};
    if (!code) return setProblem(words.home.notACode);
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
            aria-label={words.home.code}
            placeholder={words.home.code}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button">
          {words.home.join}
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
