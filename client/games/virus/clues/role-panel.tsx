import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { UnsentChoice } from '#client/kit/commands/unsent-choice.ts';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import { perModel } from '#client/kit/model.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { ICONS } from '../art/icons.ts';
import { type Model, useModel } from '../model.ts';
import { HoldButton } from './hold-button.tsx';
import { cluesOf } from './shown-clues.ts';
import { spyWords } from './spy-words.ts';

/** Everyone reads their role before their first choice. The server is not told when. */
export const roleReadingOf = perModel((model: Model) => {
  const progress = new UnsentChoice<'unread' | 'held' | 'read'>(
    model.feed,
    'role',
    () => '',
    'unread',
  );
  const isDue = computed(() => {
    const board = model.board.value;
    const isEarly =
      board.turn === 1 && (!hasClock(board) || ['setup', 'event', 'ready'].includes(board.phase));
    const isHero = model.secrets.value !== undefined && model.feed.viewMode === 'playing';
    return isEarly && isHero && progress.value !== 'read';
  });
  return { progress, isDue };
});

export function RolePanel(): JSX.Element {
  const model = useModel();
  const [{ progress }, { peeking }] = [roleReadingOf(model), cluesOf(model)];
  useEffect(
    () =>
      peeking.subscribe((peek) => {
        if (peek === 'secrets') progress.value = 'held';
      }),
    [peeking, progress],
  );
  const finish = (): void => {
    progress.value = 'read';
  };
  return (
    <>
      <h1>{spyWords.reading.title}</h1>
      <p>{spyWords.reading.help}</p>
      <HoldButton peek="secrets">
        <Icon outline={ICONS.spy} /> {spyWords.reading.hold}
      </HoldButton>
      <Button
        class="primary"
        keys="Enter"
        whyNot={progress.value === 'unread' ? spyWords.reading.holdFirst : undefined}
        onClick={finish}
      >
        {spyWords.reading.done}
      </Button>
    </>
  );
}
