import type { JSX } from 'preact';
import { Button, Stepper } from '#client/kit/controls/controls.tsx';
import type { Use } from '#shared/games/after-the-virus/commands.ts';
import type { Setting } from './settings.ts';

export function Settings({
  settings,
  onChange,
}: {
  settings: Setting[];
  onChange(use: Use): void;
}): JSX.Element {
  return (
    <div class="settings">
      {settings.map((setting, place) =>
        'set' in setting ? (
          <span key={place} class="row">
            {setting.label}
            <Stepper {...setting} onChange={(value) => onChange(setting.set(value))} />
          </span>
        ) : (
          <Button key={place} pressed={setting.isOn} onClick={() => onChange(setting.toggled)}>
            {setting.label}
          </Button>
        ),
      )}
    </div>
  );
}
