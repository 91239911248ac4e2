import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { recall, remember } from '#client/kit/local-storage.ts';
import { messageOf } from '../connection/api.ts';
import { commonWords } from '../words.ts';

interface NameFormProps {
  action: string;
  submit(name: string): Promise<void>;
}

export function NameForm({ action, submit }: NameFormProps): JSX.Element {
  const [name, setName] = useState(recall('name') ?? '');
  const [problem, setProblem] = useState<string>();
  const sending = useRef(false);
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);

  const onSubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    // A double click must not take two seats.
    if (sending.current) return;
    sending.current = true;
    try {
      await submit(name);
      remember('name', name);
    } catch (error) {
      setProblem(messageOf(error));
      sending.current = false;
    }
  };
  return (
    <form class="stack" onSubmit={onSubmit}>
      <label class="field">
        {commonWords.yourName}
        <input ref={field} value={name} onInput={(event) => setName(event.currentTarget.value)} />
      </label>
      {problem && (
        <p class="costly-text" role="alert">
          {problem}
        </p>
      )}
      <button type="submit" class="button primary">
        {action}
      </button>
    </form>
  );
}
