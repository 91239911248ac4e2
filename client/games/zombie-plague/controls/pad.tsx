import type { JSX } from 'preact';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import { stageOf } from '#shared/games/zombie-plague/commands.ts';
import { Arrow } from '../art/pictures.tsx';
import { useModel } from '../model.ts';
import { isHordeTurn } from '../turn/turns.ts';
import { humanActions } from './human-actions.ts';
import { actionWords } from './words.ts';
import { zombieActions } from './zombie-actions.ts';

/** The buttons of a turn. Each keeps its place, and says why when it cannot be used. */
export function Pad(): JSX.Element | null {
  const model = useModel();
  const [board, seat] = [model.board.value, model.player.value];
  if (seat === undefined || board.ending || board.phase === 'ordering') return null;
  const runsZombies =
    board.zombieSide.includes(seat) || (isHordeTurn(board) && board.mover === seat);
  const actions = runsZombies ? zombieActions(model) : humanActions(model);
  return (
    <section class="pad" aria-label={actionWords.title}>
      {actions.map(({ said: [name, hint], icon, arrow, tone = '', endsTurn, ...button }, place) => (
        <Button
          // Made anew in each turn, it ignores the second half of a double tap.
          key={endsTurn ? `${place} ${stageOf(board)}` : place}
          class={`tall ${endsTurn ? 'fresh' : ''} ${tone}`}
          label={name}
          hint={hint}
          {...button}
        >
          {icon && <Icon outline={icon} />}
          {arrow && <Arrow toward={arrow} />}
          {name}
        </Button>
      ))}
    </section>
  );
}
