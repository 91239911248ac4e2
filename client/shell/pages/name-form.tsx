import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { recall, remember } from '#client/kit/local-storage.ts';
import { commonWords } from '../words.ts';
import { TextField } from './text-field.tsx';
import { useSubmit } from './use-submit.tsx';

interface NameFormProps {
  action: string;
  submit(name: string): Promise<void>;
  /** Fields that come before the name. */
  children?: ComponentChildren;
}

export function NameForm({ action, submit, children }: NameFormProps): JSX.Element {
  const [name, setName] = useState(recall('name') ?? '');
  const { onSubmit, problem } = useSubmit(async () => {
    await submit(name);
    remember('name', name);
  });
  return (
    <form class="stack" onSubmit={onSubmit}>
      {children}
      <TextField label={commonWords.yourName} value={name} onInput={setName} focus={!children} />
      {problem}
      <button type="submit" class="button primary">
        {action}
      </button>
    </form>
  );
}
