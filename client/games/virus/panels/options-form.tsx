import type { JSX } from 'preact';
import { Button, Switch } from '#client/app/controls.tsx';
import type { OptionsFormProps } from '#client/app/game-client.ts';
import {
  clockSeconds,
  DIFFICULTY,
  HIT_POINTS,
  LEVELS,
  type VirusOptions,
} from '#shared/virus/options.ts';

export function OptionsForm({ options, seats, onChange }: OptionsFormProps): JSX.Element {
  const chosen = options as VirusOptions;
  return (
    <>
      <h2>Level</h2>
      <div class="row even">
        {LEVELS.map((level) => (
          <Button
            key={level}
            class="tall"
            pressed={level === chosen.level}
            whyNot={onChange || level === chosen.level ? undefined : 'The host picks the level.'}
            onClick={() => onChange?.({ ...chosen, level })}
          >
            <strong>{DIFFICULTY[level]}</strong>
            <small>
              {clockSeconds(level, seats)} s · {HIT_POINTS[level]} hit points
            </small>
          </Button>
        ))}
      </div>
      <Switch
        checked={chosen.heroCombat}
        onChange={onChange && ((heroCombat) => onChange({ ...chosen, heroCombat }))}
      >
        Heroes may attack each other
      </Switch>
    </>
  );
}
