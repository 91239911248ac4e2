import { safeParse } from 'zod/mini';
import type { Game } from '../game.ts';
import type { TableSummary } from '../journal/store.ts';
import type { Table } from '../table.ts';

/**
 * A row as the table will be once it is loaded. Its options may be from before the game had some
 * of today's, and a timed game that left memory is still saved as playing, but will open paused.
 */
export function summaryOnceLoaded<Row extends TableSummary>(
  game: Game | undefined,
  row: Row,
  isLoaded: boolean,
): Row {
  const options = (game && safeParse(game.optionsParser, row.options).data) ?? row.options;
  const halts = row.status === 'playing' && !isLoaded && !game?.isUntimed(options);
  return { ...row, options, status: halts ? 'paused' : row.status };
}

/** Readies a table that has just been loaded, or closes it and fails. */
export async function resumeLoaded(table: Table, tookOver: boolean): Promise<void> {
  const write = async (kind: 'halt' | 'probe'): Promise<void> => {
    const answer = await table.submit(() => ({ kind }));
    if (!answer.ok) await table.close().then(() => Promise.reject(new Error(answer.message)));
  };
  const { status, options, dropped } = table.state;
  const playsOn = status === 'playing' && table.game.isUntimed(options);
  // Nobody is watching yet, so the clock must not run until the host says so.
  if (!playsOn && (status === 'playing' || dropped.length > 0)) await write('halt');
  // Any entry takes the number that the last owner would write next, and so shuts it out for good.
  else if (tookOver) await write('probe');
  if (playsOn) table.playOn();
}
