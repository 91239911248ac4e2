import type { JSX } from 'preact';
import { bold } from '#client/kit/controls/marks.tsx';
import type { OptionsFormProps } from '#client/shell/game-client.ts';
import {
  BOSS_PLAYERS,
  CLOCK_FACTORS,
  clockSeconds,
  HIT_POINTS,
  LEVELS,
  SKILL_MODES,
  type VirusOptions,
} from '#shared/games/virus/options.ts';
import { Choice, type Form, Group, type SwitchName, Toggle } from './fields.tsx';
import { changeTo, PRESETS } from './presets.ts';
import { optionWords } from './words.ts';

const GROUPS: [title: string, switches: SwitchName[]][] = [
  [
    optionWords.groups.ways,
    [
      'quickPlay',
      'noRealTime',
      'continuousLife',
      'bestPlayer',
      'heroCombat',
      'strictSilence',
      'training',
    ],
  ],
  [optionWords.groups.scenarios, ['reboot', 'saveTheChild', 'captive']],
  [
    optionWords.groups.extras,
    ['teleport', 'multicolour', 'rotating', 'smokeBombs', 'resolution', 'morbo'],
  ],
];

function Difficulty({ form, seats }: { form: Form; seats: number }): JSX.Element {
  const { chosen } = form;
  const seconds = !chosen.noRealTime && clockSeconds(chosen, seats - chosen.bossPlayers);
  return (
    <>
      <p class="difficulty" role="status">
        {optionWords.summary(chosen, seconds, HIT_POINTS[chosen.level], bold)}
      </p>
      <div class="presets">
        {PRESETS.map((preset) => {
          const change = changeTo(preset, chosen, seats);
          const title = optionWords.difficulty({ ...chosen, ...change });
          return <Choice key={title} form={form} change={change} title={title} />;
        })}
      </div>
      <div class="row even">
        {LEVELS.map((level) => (
          <Choice key={level} form={form} change={{ level }} title={optionWords.level(level)} />
        ))}
      </div>
      <div class="row even">
        {CLOCK_FACTORS.map((clockFactor) => (
          <Choice
            key={clockFactor}
            form={form}
            change={{ clockFactor }}
            title={optionWords.clock(clockFactor)}
            detail={clockFactor > 1 ? optionWords.houseRule : optionWords.asPrinted}
          />
        ))}
      </div>
    </>
  );
}

function AddOns({ form }: { form: Form }): JSX.Element {
  return (
    <div class="add-ons">
      <h2>{optionWords.groups.addOns}</h2>
      <Toggle form={form} name="spy" />
      <Toggle form={form} name="legend" />
      <p class="lines">
        {optionWords.playAsBoss.name} <small>{optionWords.playAsBoss.detail}</small>
      </p>
      <div class="row even">
        {BOSS_PLAYERS.map((bossPlayers) => (
          <Choice
            key={bossPlayers}
            form={form}
            change={{ bossPlayers }}
            title={optionWords.bossPlayers(bossPlayers)}
          />
        ))}
      </div>
    </div>
  );
}

export function OptionsForm({
  options: chosen,
  seats,
  onChange,
}: OptionsFormProps<VirusOptions>): JSX.Element {
  const form = { chosen, onChange };
  const { switches, skills, groups } = optionWords;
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
