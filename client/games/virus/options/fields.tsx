import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { reasonOf } from '#client/kit/commands/refusals.ts';
import { Button, Switch } from '#client/kit/controls/controls.tsx';
import { noteList } from '#client/kit/grammar.ts';
import type { VirusOptions } from '#shared/games/virus/options.ts';
import { clashOf } from '#shared/games/virus/variants/mixes.ts';
import type { Change } from './presets.ts';
import { optionWords } from './words.ts';

export type SwitchName = keyof typeof optionWords.switches;

export interface Form {
  chosen: VirusOptions;
  onChange?(change: Change): void;
}

function whyNotChange({ chosen, onChange }: Form, change: Change): string | undefined {
  if (!onChange) return optionWords.hostOnly;
  const mix = { ...chosen, ...change };
  // The server would quietly put these back.
  if (chosen.training && mix.training && (mix.spy || mix.level !== chosen.level))
    return optionWords.trainingIsFixed;
  return reasonOf(clashOf(mix));
}

interface ChoiceProps {
  form: Form;
  change: Change;
  title: string;
  detail?: string;
}

/** One of several values. */
export function Choice({ form, change, title, detail }: ChoiceProps): JSX.Element {
  const pressed = JSON.stringify({ ...form.chosen, ...change }) === JSON.stringify(form.chosen);
  return (
    <Button
      class="tall"
      pressed={pressed}
      whyNot={pressed ? undefined : whyNotChange(form, change)}
      onClick={() => pressed || form.onChange?.(change)}
    >
      <strong>{title}</strong>
      {detail && <small>{detail}</small>}
    </Button>
  );
}

export function Toggle({ form, name }: { form: Form; name: SwitchName }): JSX.Element {
  const { chosen, onChange } = form;
  // A new object each time, so that the box is drawn unticked again at every try.
  const [refused, setRefused] = useState<Change>();
  const text = optionWords.switches[name];
  const implied = name === 'heroCombat' && (chosen.spy || chosen.bestPlayer);
  const clash = refused && whyNotChange(form, refused);
  const change = (on: boolean): void => {
    const wanted = { [name]: on };
    const clashes = whyNotChange(form, wanted) !== undefined;
    setRefused(clashes ? wanted : undefined);
    if (!clashes) onChange?.(wanted);
  };
  return (
    <>
      <Switch
        checked={chosen[name] || implied}
        onChange={onChange && !implied ? change : undefined}
      >
        {text.name} <small>{text.detail}</small>
      </Switch>
      {clash && (
        <small class="costly-text clash" role="alert">
          {clash}
        </small>
      )}
    </>
  );
}

interface GroupProps {
  title: string;
  /** What is switched on in it, which shows while it is folded. */
  chosen: readonly string[];
  open?: boolean;
  children: ComponentChildren;
}

export function Group({ title, chosen, open, children }: GroupProps): JSX.Element {
  return (
    <details class="option-group" open={open}>
      <summary>
        <span class="lines grow">
          <strong>{title}</strong>
          <small class={chosen.length > 0 ? 'act-text' : ''}>
            {noteList(chosen) || optionWords.noneChosen}
          </small>
        </span>
        <span class="more" />
      </summary>
      {children}
    </details>
  );
}
