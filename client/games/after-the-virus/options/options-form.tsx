import type { JSX } from 'preact';
import { Choices } from '#client/kit/controls/choices.tsx';
import { Switch } from '#client/kit/controls/controls.tsx';
import { useLoaded } from '#client/shell/connection/use-loaded.ts';
import type { OptionsFormProps } from '#client/shell/game-client.ts';
import { winsOf } from '#client/shell/player/player.ts';
import { winsIn } from '#shared/games/after-the-virus/missions/campaign.ts';
import type { AfterTheVirusOptions } from '#shared/games/after-the-virus/options.ts';
import { GAME } from '../id.ts';
import { Briefing } from '../missions/goal.tsx';
import { missionWords } from '../missions/words.ts';
import { MissionMap } from './mission-map.tsx';
import { optionWords } from './words.ts';

export function OptionsForm({
  options,
  seats,
  onChange,
}: OptionsFormProps<AfterTheVirusOptions>): JSX.Element {
  const { value: wins = [] } = useLoaded(() => winsOf(GAME), GAME);
  const { mission, difficulty, undo } = options;
  return (
    <div class="campaign-form">
      <div class="stack">
        <MissionMap
          wins={wins}
          chosen={mission}
          onPick={onChange && ((picked) => onChange({ mission: picked }))}
        />
      </div>
      <div class="stack">
        <h1>{missionWords.title(mission)}</h1>
        <Briefing mission={mission} players={Math.max(1, seats)} />
        <small>{optionWords.wins(winsIn(wins, mission))}</small>
        <Choices
          title={optionWords.difficulty}
          said={optionWords.difficulties}
          chosen={difficulty}
          onPick={onChange && ((picked) => onChange({ difficulty: picked }))}
        />
        <Switch checked={undo} onChange={onChange && ((on) => onChange({ undo: on }))}>
          <span class="lines">
            <strong>{optionWords.undo[0]}</strong>
            <small>{optionWords.undo[1]}</small>
          </span>
        </Switch>
      </div>
    </div>
  );
}
