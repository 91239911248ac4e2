import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import { actingHuman } from '#shared/games/zombie-plague/figures.ts';
import { commandsOf } from '../controls/commands.ts';
import { selectionOf } from '../controls/selection.ts';
import { useModel } from '../model.ts';
import { figuresWithPoints } from './turns.ts';
import { endTurnWords } from './words.ts';

/** Asked only of a player who would give up points, since the end of a turn cannot be undone. */
export function EndTurnPanel(): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const human = actingHuman(board);
  return (
    <>
      <h1>{endTurnWords.title}</h1>
      <p>
        {human
          ? endTurnWords.human(model.names.value.figure(human.id), human.points)
          : endTurnWords.horde(figuresWithPoints(board).length)}
      </p>
      <div class="row even">
        <Button onClick={() => selectionOf(model).cancel()}>{endTurnWords.keep}</Button>
        <Button class="costly" keys="Enter" {...commandsOf(model).offer({ type: 'endTurn' })}>
          {endTurnWords.confirm}
        </Button>
      </div>
    </>
  );
}
