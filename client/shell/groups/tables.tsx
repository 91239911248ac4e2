import calendar from 'game-icons:calendar';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import { useMovedButtonGuard } from '#client/kit/controls/moved-buttons.ts';
import { GROUP_RESULTS_SHOWN, type GroupTable } from '#shared/table/groups.ts';
import { useCatalogue } from '../catalogue.tsx';
import { warnOf } from '../connection/api.ts';
import { FinishedList } from '../history/finished-list.tsx';
import { GamePicks } from '../home/game-picks.tsx';
import { TableRow } from '../home/table-row.tsx';
import { homeWords, listingWords } from '../home/words.ts';
import { Panel } from '../pages/hub.tsx';
import { createGroupTable, takeSeat } from '../player/seats.ts';
import { goTo } from '../router.ts';
import { turnWords } from '../table/turn-words.ts';
import { commonWords } from '../words.ts';
import type { GroupProps } from './props.ts';
import { groupWords } from './words.ts';

function OpenTable({ table, name }: { table: GroupTable; name: string }): JSX.Element {
  const { id, watchId, status, seated, awaited, closed, watchable } = table;
  const notes = [status === 'lobby' && listingWords.notStarted];
  if (seated) {
    const look = awaited
      ? { label: turnWords.yourMove, class: 'primary' }
      : { label: homeWords.goBack, class: 'inviting' };
    return <TableRow table={table} notes={notes} link={{ to: `t/${id}`, ...look }} />;
  }
  if (closed)
    return (
      <TableRow
        table={table}
        notes={notes}
        link={watchable ? { to: `t/${watchId}/watch`, label: commonWords.watch } : undefined}
      />
    );
  return (
    <TableRow table={table} notes={notes}>
      <Button
        class="primary"
        onClick={() => takeSeat(id, name).then(() => goTo(`t/${id}`), warnOf)}
      >
        {groupWords.sitDown}
      </Button>
    </TableRow>
  );
}

export function GroupTables({
  group: { tables, invitation },
  me: { name },
}: GroupProps): JSX.Element {
  const catalogue = useCatalogue();
  const holder = useRef<HTMLDivElement>(null);
  useMovedButtonGuard(holder);
  return (
    <Panel title={groupWords.tables} class="first">
      <div class="stack" ref={holder}>
        {tables.length === 0 && <p class="muted">{groupWords.noTables}</p>}
        <ul>
          {tables.map((table) => (
            <OpenTable key={table.watchId} table={table} name={name} />
          ))}
        </ul>
        <h2>{groupWords.newTable}</h2>
        <GamePicks
          manifests={catalogue}
          onPick={(game) => createGroupTable(invitation, 'tables', game, name)}
        >
          {catalogue.map(
            ({ id, words: { daily } }) =>
              daily && (
                <Button key={id} onClick={() => createGroupTable(invitation, 'daily', id, name)}>
                  <Icon outline={calendar} />
                  {daily}
                </Button>
              ),
          )}
        </GamePicks>
      </div>
    </Panel>
  );
}

export function GroupResults({ group: { results, invitation } }: GroupProps): JSX.Element {
  return (
    <Panel title={groupWords.results}>
      {results.length === 0 && <p class="muted">{groupWords.noResults}</p>}
      <FinishedList
        latest={results}
        route={results.length === GROUP_RESULTS_SHOWN && `groups/${invitation}/results`}
      />
    </Panel>
  );
}
