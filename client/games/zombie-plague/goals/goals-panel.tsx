import type { JSX } from 'preact';
import { Icon } from '#client/kit/controls/controls.tsx';
import { ICONS } from '../art/icons.ts';
import { useModel } from '../model.ts';
import { type Goal, otherGoals, siegeGoals } from './goals.ts';
import { goalWords } from './words.ts';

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
                label={isDone ? goalWords.done : undefined}
              />
            </span>
            <span class="lines grow">
              <strong>{name}</strong>
              {detail && <small>{detail}</small>}
            </span>
            {share && <b>{goalWords.share(...share)}</b>}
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
        title={goalWords[board.epilogue ? 'epilogue' : 'title']}
        goals={siegeGoals(board)}
      />
      <GoalList title={goalWords.or} goals={otherGoals(board)} />
    </section>
  );
}
