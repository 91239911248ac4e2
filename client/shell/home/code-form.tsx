import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ApiError, messageOf } from '../connection/api.ts';
import { callAsPlayer } from '../player/player.ts';
import { moveSeatHere } from '../player/seats.ts';
import { goTo } from '../router.ts';
import { type Entry, readEntry } from './entry.ts';
import { homeWords } from './words.ts';

async function open(entry: Entry): Promise<void> {
  if (entry.kind === 'seat') return moveSeatHere(entry.code);
  if (entry.route) await callAsPlayer(entry.route);
  goTo(entry.page);
}

function problemWith(entry: Entry, error: unknown): string {
  const unknown = error instanceof ApiError && error.status === 404;
  return unknown && entry.kind === 'seat' && entry.inDoubt ? homeWords.shortCode : messageOf(error);
}

/** One box for an invitation, a watch link, a group's link, and a code that brings a seat or a player here. */
export function CodeForm(): JSX.Element {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const opening = useRef(false);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const entry = readEntry(typed);
    if (!entry) setProblem(homeWords.notACode);
    // A seat code is spent at its first use.
    if (!entry || opening.current) return;
    opening.current = true;
    open(entry).catch((error: unknown) => {
      opening.current = false;
      setProblem(problemWith(entry, error));
    });
  };
  return (
    <form class="stack" onSubmit={onSubmit}>
      <div class="row">
        <label class="field grow">
          <input
            aria-label={homeWords.code}
            placeholder={homeWords.code}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button">
          {homeWords.join}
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
