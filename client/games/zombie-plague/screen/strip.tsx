import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import { Sheet } from '#client/kit/controls/sheet.tsx';
import { range } from '#shared/lists.ts';
import { ICONS } from '../art/icons.ts';
import { otherGoals, siegeGoals } from '../goals/goals.ts';
import { Goals } from '../goals/goals-panel.tsx';
import { goalWords } from '../goals/words.ts';
import { HORDE } from '../humans/avatars.ts';
import { MemberToken, Roster } from '../humans/roster.tsx';
import { GameLog } from '../log/log.tsx';
import { useModel } from '../model.ts';
import { actingMember } from '../turn/turns.ts';

/** A phone's acting order and goals in one line, which opens all that a larger screen shows. */
export function Strip(): JSX.Element {
  const {
    feed,
    board: { value: board },
  } = useModel();
  const open = useSignal(false);
  const goals = [
    ...siegeGoals(board),
    ...otherGoals(board)
      .filter(({ share }) => share)
      // There is room for one: that which more humans have taken.
      .sort((one, other) => (other.share?.[0] ?? 0) - (one.share?.[0] ?? 0))
      .slice(0, 1),
  ];
  const intruders = Math.max(...goals.map((goal) => goal.intruders ?? 0));
  const show = (): void => {
    open.value = true;
  };
  return (
    <div class="strip" inert={feed.viewMode === 'broadcast'}>
      <Button onClick={show}>
        <span class="spoken">{goalWords.open}</span>
        <span class="order">
          {board.roster.map((member) => (
            <span key={member.id} class={actingMember(board) === member.id ? 'acting' : ''}>
              <MemberToken member={member} />
              <span class="wounds">
                {range(board.humans[member.id]?.wounds ?? 0).map((wound) => (
                  <i key={wound} class="taken" />
                ))}
              </span>
            </span>
          ))}
        </span>
        {goals.map(({ icon, name, share, isDone }) => (
          <span key={name} class={`share ${isDone ? 'good-text' : ''}`}>
            <Icon outline={ICONS[icon]} />
            {share ? goalWords.share(...share) : board.epilogue && name}
          </span>
        ))}
        {intruders > 0 && (
          <span class="share enemy-text">
            <Icon outline={HORDE.icon} label={goalWords.indoors} />
            {intruders}
          </span>
        )}
        <i class="opens" />
      </Button>
      <Sheet title={goalWords.sheet} open={open}>
        <Goals />
        <Roster />
        <GameLog />
      </Sheet>
    </div>
  );
}
