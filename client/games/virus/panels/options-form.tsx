import type { ComponentChildren, JSX } from 'preact';
import { Button, Switch } from '#client/app/controls.tsx';
import type { OptionsFormProps } from '#client/app/game-client.ts';
import { difficultyOf } from '#client/wording/virus/cover.ts';
import {
  CLOCK_FACTORS,
  clockSeconds,
  HIT_POINTS,
  LEVELS,
  type VirusOptions,
} from '#shared/virus/options.ts';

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
        whyNot={onChange || pressed ? undefined : 'The host sets the options.'}
        onClick={() => pressed || onChange?.(change)}
      >
        <strong>{title}</strong>
        <small>{detail}</small>
      </Button>
    );
  };
  const toggle = (
    name: 'spy' | 'heroCombat' | 'strictSilence' | 'training',
    text: ComponentChildren,
  ): JSX.Element => {
    const implied = name === 'heroCombat' && chosen.spy;
    const change = (on: boolean): void => onChange?.({ [name]: on });
    return (
      <Switch
        checked={chosen[name] || implied}
        onChange={onChange && !implied ? change : undefined}
      >
        {text}
      </Switch>
    );
  };
  return (
    <>
      <p class="difficulty" role="status">
        <b>{difficultyOf(chosen)}</b> {clockSeconds(chosen, seats)} seconds a turn ·{' '}
        {HIT_POINTS[chosen.level]} hit points
      </p>
      <div class="row even">
        {LEVELS.map((level) =>
          choice({ level }, difficultyOf({ ...chosen, level }), `Level ${level}`),
        )}
      </div>
      <div class="row even">
        {CLOCK_FACTORS.map((clockFactor) =>
          choice(
            { clockFactor },
            `${clockFactor}× clock`,
            clockFactor > 1 ? 'House rule' : 'As printed',
          ),
        )}
      </div>
      {toggle(
        'spy',
        <>
          Spy mode <small>One of you may be a traitor. Clues are secret, and anyone may lie.</small>
        </>,
      )}
      {toggle(
        'training',
        <>
          Training game{' '}
          <small>Four coached steps in a fixed lab, at level 2 and with no spy.</small>
        </>,
      )}
      {toggle('heroCombat', 'Heroes may attack each other')}
      {toggle(
        'strictSilence',
        <>
          Strict silence <small>No chat or pings while the clock is stopped.</small>
        </>,
      )}
    </>
  );
}
