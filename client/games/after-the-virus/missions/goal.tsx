import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Icon } from '#client/kit/controls/controls.tsx';
import { Sheet } from '#client/kit/controls/sheet.tsx';
import { perModel } from '#client/kit/model.ts';
import type { Board, Player } from '#shared/games/after-the-virus/board.ts';
import { OTHER_CARDS, zombiesOn } from '#shared/games/after-the-virus/cards/set.ts';
import { CEILINGS, type MissionId } from '#shared/games/after-the-virus/content/missions.ts';
import { type GoalPart, goalOf } from '#shared/games/after-the-virus/missions/goals.ts';
import { HAND_SIZE } from '#shared/games/after-the-virus/vocabulary.ts';
import { sum } from '#shared/lists.ts';
import { ICONS } from '../icons.ts';
import { type Model, useModel } from '../model.ts';
import { STORY } from './story.ts';
import { missionWords } from './words.ts';

function shareOf({ measure, has, wanted, isMet }: GoalPart): number {
  if (isMet) return 1;
  if (measure === 'areaDeck') return (OTHER_CARDS.length - has) / (OTHER_CARDS.length - wanted);
  return CEILINGS.includes(measure) ? 0 : has / wanted;
}

export function GoalMeters({ board, player }: { board: Board; player: Player }): JSX.Element {
  return (
    <span class="meters">
      {goalOf(board, player).map((part) => (
        <span
          key={part.measure}
          class={`meter ${part.isMet ? 'met' : ''}`}
          style={{ '--share': shareOf(part) }}
        >
          <small>{missionWords.measure(part.measure)}</small>
          <b>
            {missionWords.progress(part, CEILINGS.includes(part.measure))}
            {part.isMet && <Icon outline={ICONS.met} />}
          </b>
        </span>
      ))}
    </span>
  );
}

/** The wave, and what the next reshuffle would add with the zombie pile as it is. */
export function Wave({ player: { wave, deck, zombiePile } }: { player: Player }): JSX.Element {
  const [turns, added] = [Math.floor(deck.length / HAND_SIZE) + 1, zombiePile.slice(0, wave + 1)];
  const zombies = sum(added, zombiesOn);
  const hint = missionWords.shuffleHint(turns, added.length, zombies, added.length <= wave);
  return (
    <p class={`wave ${turns === 1 ? 'near' : ''}`} data-hint={hint}>
      <b key={wave}>{missionWords.wave(wave)}</b>
      <small aria-hidden="true">
        {missionWords.shuffleIn(turns)} {missionWords.adds(zombies)}
        <Icon outline={ICONS.zombie} />
      </small>
      <span class="spoken">{hint}</span>
    </p>
  );
}

export function Briefing({
  mission,
  players,
}: {
  mission: MissionId;
  players: number;
}): JSX.Element {
  return (
    <div class="briefing">
      <p class="story">{STORY[mission][1]}</p>
      <p class="act-text">{missionWords.goal(mission, players)}</p>
      {missionWords.twists(mission).map((twist) => (
        <p key={twist} class="costly-text">
          {twist}
        </p>
      ))}
    </div>
  );
}

export const briefingOpenOf = perModel((_: Model) => signal(false));

export function BriefingSheet(): JSX.Element {
  const model = useModel();
  const { mission, difficulty, players } = model.board.value;
  return (
    <Sheet title={missionWords.title(mission, difficulty)} open={briefingOpenOf(model)}>
      <Briefing mission={mission} players={players.length} />
      <small>{missionWords.whenMet}</small>
    </Sheet>
  );
}
