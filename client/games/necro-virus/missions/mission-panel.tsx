import type { JSX } from 'preact';
import { goalOf } from '#shared/games/necro-virus/missions/goals.ts';
import { MISSION_TITLES } from '../manifest-words.ts';
import { useModel } from '../model.ts';
import { goalText, missionWords } from './words.ts';
export function GoalParts(): JSX.Element {
  return (
    <>
      {goalOf(useModel().board.value).map((part) => (
        <strong key={part.name} class={part.has >= part.wanted ? 'good-text' : ''}>
          {missionWords.part(part)}
        </strong>
      ))}
    </>
  );
}

export function MissionPanel(): JSX.Element {
  const { mission, quota, players, event } = useModel().board.value;
  return (
    <section class="panel mission" aria-label={missionWords.title}>
      <h1>{MISSION_TITLES[mission]}</h1>
      <p>{goalText(mission, quota, players.length)}</p>
      <div class="row">
        <GoalParts />
      </div>
      {event && <small>{missionWords.event(event)}</small>}
    </section>
  );
}
