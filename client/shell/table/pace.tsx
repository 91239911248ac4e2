import type { JSX } from 'preact';
import { Choices } from '#client/kit/controls/choices.tsx';
import type { Feed } from '#client/kit/feed.ts';
import type { TableView } from '#shared/table/state.ts';
import type { Pace } from '#shared/table/waiting.ts';
import { paceWords } from './words.ts';

export function PaceChoice({ feed, table }: { feed: Feed; table: TableView }): JSX.Element | null {
  if (!table.untimed || table.status === 'ended') return null;
  const pick = (pace: Pace): unknown => feed.request({ type: 'setPace', pace });
  return (
    <Choices
      title={paceWords.title}
      said={paceWords.paces}
      chosen={table.pace ?? 'live'}
      onPick={feed.isHost.value ? pick : undefined}
    />
  );
}
