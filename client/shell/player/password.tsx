import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '#client/kit/controls/controls.tsx';
import { recall, remember } from '#client/kit/local-storage.ts';
import { ApiError, messageOf } from '../connection/api.ts';
import { passwordWords } from '../pages/words.ts';
import { callForNewSeat } from './player.ts';

const STORED = 'table password';

interface Question {
  why: string;
  answer(password: string | undefined): void;
}

const question = signal<Question | undefined>(undefined);

function ask(why: string): Promise<string | undefined> {
  return new Promise<string | undefined>((answer) => {
    question.value = { why, answer };
  }).finally(() => {
    question.value = undefined;
  });
}

/** For a request that makes a table or a group. If the server wants its password, the player is asked once. */
export async function callWithPassword<Reply>(
  route: string,
  body: object,
  password = recall(STORED),
): Promise<Reply> {
  try {
    const reply = await callForNewSeat<Reply>(route, { ...body, password });
    if (password) remember(STORED, password);
    return reply;
  } catch (error) {
    const isAsked =
      error instanceof ApiError && ['needsPassword', 'wrongPassword'].includes(error.code);
    const typed = isAsked ? await ask(messageOf(error)) : undefined;
    if (typed === undefined) throw error;
    return callWithPassword(route, body, typed);
  }
}

function Asking({ why, answer }: Question): JSX.Element {
  const [dialog, field] = [useRef<HTMLDialogElement>(null), useRef<HTMLInputElement>(null)];
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    answer(field.current?.value);
  };
  return (
    <dialog
      ref={dialog}
      class="panel password"
      aria-label={passwordWords.title}
      onCancel={() => answer(undefined)}
    >
      <form class="stack" onSubmit={onSubmit}>
        <p role="alert">{why}</p>
        <label class="field">
          {passwordWords.label}
          <input ref={field} type="password" autocomplete="current-password" />
        </label>
        <button type="submit" class="button primary">
          {passwordWords.go}
        </button>
        <Button onClick={() => answer(undefined)}>{passwordWords.cancel}</Button>
      </form>
    </dialog>
  );
}

export function PasswordDialog(): JSX.Element | null {
  const asked = question.value;
  return asked ? <Asking key={asked} {...asked} /> : null;
}
