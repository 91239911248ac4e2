import type { JSX } from 'preact';
import { Icon } from '#client/app/controls.tsx';
import { words } from '#client/wording/zombie-plague.ts';
import { ICONS } from '../art/icons.ts';
import { type Goal, otherGoals, siegeGoals } from '../goals.ts';
import { useModel } from '../model.ts';

function GoalList({ title, goals }: { title: string; goals: Goal[] }): JSX.Element | null {
  if (goals.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul>
        {goals.map(({ icon, name, detail, share, isDone }) => (
          <li key={name} class={isDone ? 'done' : ''}>
            <span class="emblem">
              <Icon
                outline={isDone ? ICONS.done : ICONS[icon]}
                label={isDone ? words.goals.done : undefined}
              />
            </span>
            <span class="lines grow">
              <strong>{name}</strong>
              {detail && <small>{detail}</small>}
            </span>
            {share && <b>{words.goals.share(...share)}</b>}
          </li>
        ))}
      </ul>
    </>
  );
}

export function Goals(): JSX.Element {
  const board = useModel().board.value;
  return (
    <section class="panel goals">
      <GoalList
        title={words.goals[board.epilogue ? 'epilogue' : 'title']}
        goals={siegeGoals(board)}
      />
      <GoalList title={words.goals.or} goals={otherGoals(board)} />
    </section>
  );
}
