import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ArmedButton } from '#client/kit/controls/controls.tsx';
import { announce } from '#client/kit/controls/toasts.tsx';
import { warnOf } from '../connection/api.ts';
import { Panel } from '../pages/hub.tsx';
import { TextField } from '../pages/text-field.tsx';
import { useSubmit } from '../pages/use-submit.tsx';
import { goTo } from '../router.ts';
import { commonWords } from '../words.ts';
import { newGroupWords } from './new-group-words.ts';
import type { GroupProps } from './props.ts';
import { groupWords } from './words.ts';

const saySaved = (): void => announce(groupWords.saved);

export function Settings({ group, change }: GroupProps): JSX.Element {
  const [name, setName] = useState(group.name);
  const [voiceLink, setVoiceLink] = useState(group.voiceLink ?? '');
  const { onSubmit, problem } = useSubmit(() =>
    change('settings', { name, voiceLink }).then(saySaved),
  );
  return (
    <Panel title={groupWords.settings}>
      <form class="stack" onSubmit={onSubmit}>
        <TextField label={newGroupWords.name} value={name} onInput={setName} />
        <TextField
          label={groupWords.voiceLink}
          placeholder={groupWords.voiceExample}
          value={voiceLink}
          onInput={setVoiceLink}
        />
        {problem}
        <button type="submit" class="button">
          {groupWords.save}
        </button>
      </form>
      <ArmedButton
        price={groupWords.replacePrice}
        onClick={() => change('invitation').catch(warnOf)}
      >
        {groupWords.replace}
      </ArmedButton>
    </Panel>
  );
}

export function Membership({ group, me, change }: GroupProps): JSX.Element {
  const [name, setName] = useState(me.name);
  const { onSubmit, problem } = useSubmit(() => change('members', { name }).then(saySaved));
  const price = group.members.length > 1 ? groupWords.leavePrice : groupWords.lastOutPrice;
  return (
    <Panel title={groupWords.you}>
      <form class="stack" onSubmit={onSubmit}>
        <TextField label={commonWords.yourName} value={name} onInput={setName} />
        {problem}
        <button type="submit" class="button">
          {groupWords.rename}
        </button>
      </form>
      <ArmedButton price={price} onClick={() => change('leave').then(() => goTo(''), warnOf)}>
        {groupWords.leave}
      </ArmedButton>
    </Panel>
  );
}
