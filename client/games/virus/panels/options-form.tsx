import type { JSX } from 'preact';
import { Button, Switch } from '#client/app/controls.tsx';
import type { OptionsFormProps } from '#client/app/game-client.ts';
import { words } from '#client/wording/virus.ts';
import {
  CLOCK_FACTORS,
  clockSeconds,
  HIT_POINTS,
  LEVELS,
  type VirusOptions,
} from '#shared/virus/options.ts';
import { bold } from '../marks.tsx';

type Change = Partial<VirusOptions>;

export function OptionsForm({ options, seats, onChange }: OptionsFormProps): JSX.Element {
  const chosen = options as VirusOptions;
  const choice = (change: Change, title: string, detail: string): JSX.Element => {
    const pressed = JSON.stringify({ ...chosen, ...change }) === JSON.stringify(chosen);
    return (
      <Button
        key={title}
        class="tall"
        pressed={pressed}
        whyNot={onChange || pressed ? undefined : words.options.hostOnly}
        onClick={() => pressed || onChange?.(change)}
      >
        <strong>{title}</strong>
        <small>{detail}</small>
      </Button>
    );
  };
  const toggle = (name: keyof typeof words.options.switches): JSX.Element => {
    const text = words.options.switches[name];
    const implied = name === 'heroCombat' && chosen.spy;
    const change = (on: boolean): void => onChange?.({ [name]: on });
    return (
      <Switch
        checked={chosen[name] || implied}
        onChange={onChange && !implied ? change : undefined}
      >
        {text.name} {'detail' in text && <small>{text.detail}</small>}
      </Switch>
    );
  };
  return (
    <>
      <p class="difficulty" role="status">
        {words.options.summary(chosen, clockSeconds(chosen, seats), HIT_POINTS[chosen.level], bold)}
      </p>
      <div class="row even">
        {LEVELS.map((level) =>
          choice(
            { level },
            words.options.difficulty({ ...chosen, level }),
            words.options.level(level),
          ),
        )}
      </div>
      <div class="row even">
        {CLOCK_FACTORS.map((clockFactor) =>
          choice(
            { clockFactor },
            words.options.clock(clockFactor),
            clockFactor > 1 ? words.options.houseRule : words.options.asPrinted,
          ),
        )}
      </div>
      {toggle('spy')}
      {toggle('training')}
      {toggle('heroCombat')}
      {toggle('strictSilence')}
    </>
  );
}
