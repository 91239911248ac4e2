import type { JSX } from 'preact';
import type { OptionsFormProps } from '#client/app/game-client.ts';
import { bold } from '#client/app/marks.tsx';
import { words } from '#client/wording/virus.ts';
import {
  BOSS_PLAYERS,
  CLOCK_FACTORS,
  clockSeconds,
  HIT_POINTS,
  LEVELS,
  SKILL_MODES,
  type VirusOptions,
} from '#shared/virus/options.ts';
import { Choice, type Form, Group, type SwitchName, Toggle } from '../options/fields.tsx';
import { changeTo, PRESETS } from '../options/presets.ts';

const GROUPS: [title: string, switches: SwitchName[]][] = [
  [
    words.options.groups.ways,
    ['noRealTime', 'continuousLife', 'bestPlayer', 'heroCombat', 'strictSilence', 'training'],
  ],
  [words.options.groups.scenarios, ['reboot', 'saveTheChild', 'captive']],
  [
    words.options.groups.extras,
    ['teleport', 'multicolour', 'rotating', 'smokeBombs', 'resolution', 'morbo'],
  ],
];

function Difficulty({ form, seats }: { form: Form; seats: number }): JSX.Element {
  const { chosen } = form;
  const seconds = !chosen.noRealTime && clockSeconds(chosen, seats - chosen.bossPlayers);
  return (
    <>
      <p class="difficulty" role="status">
        {words.options.summary(chosen, seconds, HIT_POINTS[chosen.level], bold)}
      </p>
      <div class="presets">
        {PRESETS.map((preset) => {
          const change = changeTo(preset, chosen, seats);
          const title = words.options.difficulty({ ...chosen, ...change });
          return <Choice key={title} form={form} change={change} title={title} />;
        })}
      </div>
      <div class="row even">
        {LEVELS.map((level) => (
          <Choice key={level} form={form} change={{ level }} title={words.options.level(level)} />
        ))}
      </div>
      <div class="row even">
        {CLOCK_FACTORS.map((clockFactor) => (
          <Choice
            key={clockFactor}
            form={form}
            change={{ clockFactor }}
            title={words.options.clock(clockFactor)}
            detail={clockFactor > 1 ? words.options.houseRule : words.options.asPrinted}
          />
        ))}
      </div>
    </>
  );
}

function AddOns({ form }: { form: Form }): JSX.Element {
  return (
    <div class="add-ons">
      <h2>{words.options.groups.addOns}</h2>
      <Toggle form={form} name="spy" />
      <Toggle form={form} name="legend" />
      <p class="lines">
        {words.options.playAsBoss.name} <small>{words.options.playAsBoss.detail}</small>
      </p>
      <div class="row even">
        {BOSS_PLAYERS.map((bossPlayers) => (
          <Choice
            key={bossPlayers}
            form={form}
            change={{ bossPlayers }}
            title={words.options.bossPlayers(bossPlayers)}
          />
        ))}
      </div>
    </div>
  );
}

export function OptionsForm({ options, seats, onChange }: OptionsFormProps): JSX.Element {
  const chosen = options as VirusOptions;
  const form = { chosen, onChange };
  const { switches, skills, groups } = words.options;
  return (
    <>
      <Difficulty form={form} seats={seats} />
      <AddOns form={form} />
      <div>
        {GROUPS.map(([title, names], at) => (
          <Group
            key={title}
            title={title}
            open={at === 0}
            chosen={names.filter((name) => chosen[name]).map((name) => switches[name].name)}
          >
            {names.map((name) => (
              <Toggle key={name} form={form} name={name} />
            ))}
          </Group>
        ))}
        <Group
          title={groups.skills}
          chosen={chosen.skills === 'none' ? [] : [skills[chosen.skills].title]}
        >
          <div class="stack">
            {SKILL_MODES.map((mode) => (
              <Choice key={mode} form={form} change={{ skills: mode }} {...skills[mode]} />
            ))}
          </div>
        </Group>
      </div>
    </>
  );
}
