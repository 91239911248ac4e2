import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import { announce } from '#client/kit/controls/toasts.tsx';
import { setNewTo } from '#client/kit/newcomer.ts';
import { CoachPanel } from '#client/kit/screen/coach.tsx';
import type { Command } from '#shared/games/necro-virus/commands.ts';
import { count } from '#shared/lists.ts';
import { ICONS } from '../art/icons.ts';
import { GAME } from '../id.ts';
import { useModel } from '../model.ts';
import { selectionOf } from '../plans/selection.ts';
import { labelOf } from '../plans/words.ts';
import { turnWords } from '../turn/words.ts';
import { coachingOf, hintOf, tileFor } from './coaching.ts';
import { adviceWords, lessonOf } from './words.ts';

const KEYS: Partial<Record<Command['type'], string>> = { endTurn: 'D', rest: 'F' };

export function Coach(): JSX.Element | null {
  const model = useModel();
  const [board, coaching, pointed] = [
    model.board.value,
    coachingOf(model).value,
    selectionOf(model).tile.value,
  ];
  const hasFinished = model.player.value !== undefined && board.ending !== undefined;
  useEffect(() => {
    if (hasFinished) setNewTo(GAME, false);
  }, [hasFinished]);
  if (!coaching) return null;
  const [[topic, text], isToTap] = [lessonOf(board, coaching.command), coaching.tile !== pointed];
  return (
    <CoachPanel
      heading={adviceWords.heading(
        topic,
        coaching.tile !== undefined && isToTap && adviceWords.tapMarked,
      )}
      text={text}
      keys={isToTap ? undefined : (KEYS[coaching.command.type] ?? 'Enter')}
    >
      <Button class="square" label={adviceWords.hideCoach} onClick={() => setNewTo(GAME, false)}>
        ×
      </Button>
    </CoachPanel>
  );
}

/** For a player with nobody to ask. It shows a plan, and sends nothing. */
export function HintButton(): JSX.Element | null {
  const model = useModel();
  if (count(model.feed.table.value?.seats ?? [], ({ bot }) => !bot) > 1) return null;
  const hint = (): void => {
    const [board, command, survivor] = [
      model.board.peek(),
      hintOf(model),
      selectionOf(model).survivor.peek(),
    ];
    if (!command || !survivor || !('survivor' in command))
      announce(adviceWords.press(turnWords.endTurn));
    else if (tileFor(board, command) === undefined)
      announce(adviceWords.press(labelOf(board, survivor, { action: command })[0]));
    else selectionOf(model).point(tileFor(board, command), command);
  };
  return (
    <Button class="square" label={adviceWords.hint} keys="H" onClick={hint}>
      <Icon outline={ICONS.hint} />
    </Button>
  );
}
