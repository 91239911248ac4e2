import type { JSX } from 'preact';
import { Button, Switch } from '#client/kit/controls/controls.tsx';
import { controlWords } from '#client/kit/controls/words.ts';
import type { OptionsFormProps } from '#client/shell/game-client.ts';
import { MISSION_IDS, MISSIONS } from '#shared/games/necro-virus/content/missions.ts';
import type { NecroVirusOptions } from '#shared/games/necro-virus/options.ts';
import { MISSION_TITLES } from '../manifest-words.ts';
import { BRIEFINGS, goalText, missionWords } from '../missions/words.ts';
import { optionWords } from './words.ts';

export function OptionsForm({
  options,
  seats,
  onChange,
}: OptionsFormProps<NecroVirusOptions>): JSX.Element {
  const { mission } = options;
  const { mode, quota } = MISSIONS[mission];
  return (
    <>
      <h2>{optionWords.mission}</h2>
      <div class="missions">
        {MISSION_IDS.map((id) => (
          <Button
            key={id}
            class="tall"
            pressed={id === mission}
            whyNot={onChange || id === mission ? undefined : controlWords.hostOnly}
            onClick={() => onChange?.({ mission: id })}
          >
            {MISSION_TITLES[id]}
            <small>{missionWords.terms(MISSIONS[id])}</small>
          </Button>
        ))}
      </div>
      <p class="muted">{BRIEFINGS[mission]}</p>
      <p class="act-text">{goalText(mission, quota?.[seats - 1] ?? quota?.at(-1) ?? 0, seats)}</p>
      {mode !== 'cooperative' &&
        (['scatter', 'reentry'] as const).map((name) => (
          <Switch
            key={name}
            checked={options[name]}
            onChange={onChange && ((on) => onChange({ [name]: on }))}
          >
            <span class="lines">
              <strong>{optionWords.switches[name][0]}</strong>
              <small>{optionWords.switches[name][1]}</small>
            </span>
          </Switch>
        ))}
    </>
  );
}
