import type { JSX } from 'preact';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import { controlWords } from '#client/kit/controls/words.ts';
import { MISSION_IDS, type MissionId } from '#shared/games/after-the-virus/content/missions.ts';
import { winsIn } from '#shared/games/after-the-virus/missions/campaign.ts';
import { DIFFICULTIES } from '#shared/games/after-the-virus/options.ts';
import { count, distinct } from '#shared/lists.ts';
import { CHAPTERS, STORY } from '../missions/story.ts';
import { PORTRAITS } from '../players/portraits.tsx';
import { optionWords } from './words.ts';

interface MapProps {
  wins: readonly string[];
  chosen: MissionId;
  onPick?(mission: MissionId): void;
}

function Stop({ mission, wins, chosen, onPick }: MapProps & { mission: MissionId }): JSX.Element {
  const won = winsIn(wins, mission);
  const best = DIFFICULTIES.findLast((level) => won.some(({ difficulty }) => difficulty === level));
  return (
    <Button
      class={`tall ${best ? 'won' : ''}`}
      hint={optionWords.wins(won)}
      pressed={mission === chosen}
      whyNot={onPick || mission === chosen ? undefined : controlWords.hostOnly}
      onClick={() => onPick?.(mission)}
    >
      <b>{mission}</b>
      <small>{STORY[mission][0]}</small>
      {best && (
        <small class="good-text">
          {distinct(won.map(({ character }) => character)).map((character) => (
            <Icon key={character} outline={PORTRAITS[character]} />
          ))}{' '}
          {optionWords.best(best)}
        </small>
      )}
    </Button>
  );
}

/** The road through the five chapters. No mission is locked (AV-61). */
export function MissionMap(props: MapProps): JSX.Element {
  const won = count(MISSION_IDS, (mission) => winsIn(props.wins, mission).length > 0);
  return (
    <>
      <h2>{optionWords.map(won)}</h2>
      <ol class="mission-map">
        {CHAPTERS.map((title, at) => (
          <li key={title}>
            <strong>{optionWords.chapter(at + 1, title)}</strong>
            <div class="row even">
              {MISSION_IDS.filter((id) => id.startsWith(String(at + 1))).map((mission) => (
                <Stop key={mission} mission={mission} {...props} />
              ))}
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
