import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NameForm } from '../pages/name-form.tsx';
import { TextField } from '../pages/text-field.tsx';
import { callWithPassword } from '../player/password.tsx';
import { goTo } from '../router.ts';
import { newGroupWords } from './new-group-words.ts';

export function NewGroupForm(): JSX.Element {
  const [groupName, setGroupName] = useState(newGroupWords.suggested);
  const create = async (name: string): Promise<void> => {
    const { invitation } = await callWithPassword<{ invitation: string }>('groups', {
      groupName,
      name,
    });
    goTo(`g/${invitation}`);
    scrollTo(0, 0);
  };
  return (
    <NameForm action={newGroupWords.create} submit={create}>
      <TextField label={newGroupWords.name} value={groupName} onInput={setGroupName} focus />
    </NameForm>
  );
}
