import type { JSX } from 'preact';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import { announce } from '#client/kit/controls/toasts.tsx';
import { hintFor } from '#shared/games/after-the-virus/ai/advice.ts';
import type { Needs } from '#shared/games/after-the-virus/ai/needs.ts';
import { ICONS } from '../icons.ts';
import { useModel } from '../model.ts';
import { selectionOf } from '../moves/selection.ts';
import { adviceWords } from './words.ts';

/** It picks up the card that a bot would, with that move first. It sends nothing. */
export function HintButton({ needs: { board, seat } }: { needs: Needs }): JSX.Element {
  const selection = selectionOf(useModel());
  const hint = (): void => {
    const move = hintFor(board, seat);
    selection.opened.value = undefined;
    if (move === 'wait') announce(adviceWords.helpComing);
    else if (move && 'card' in move) selection.pick({ seat, card: move.card }, move);
    else announce(adviceWords.nothingLeft);
  };
  return (
    <Button class="square" label={adviceWords.hint} keys="H" onClick={hint}>
      <Icon outline={ICONS.hint} />
    </Button>
  );
}
