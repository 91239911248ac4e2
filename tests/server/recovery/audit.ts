import { isDeepStrictEqual } from 'node:util';
import { brotliDecompressSync } from 'node:zlib';
import { applyPatches, enablePatches } from 'immer';
import type { BotPlayer } from '#tests/games/virus/support/bot-player.ts';
import { inDatabase } from '#tests/support/tally-table.ts';

enablePatches();

/** A table's rows, read with none of the server's code. */
export function journalOf(dataDirectory: string, id: string) {
  const [archives, rows] = inDatabase(dataDirectory, (database) =>
    database.transaction(() => [
      database.prepare('select * from archives where table_id = ? order by last').all(id),
      database.prepare('select * from journal where table_id = ? order by sequence').all(id),
    ])(),
  );
  const archived = archives.flatMap(({ entries }) => {
    let time = 0;
    return brotliDecompressSync(entries)
      .toString()
      .split('\n')
      .map((line) => {
        const [, played, , input, , patches, refusal] = line.split('\t');
        time += Number(played);
        return { time, input, patches, refusal };
      });
  });
  return rowsOf([...archived, ...rows.filter(({ sequence }) => sequence > archived.length)]);
}

/** Each has the game as it stood after it. */
export function rowsOf(stored) {
  let state = {};
  return stored.map((row) => {
    const patches = JSON.parse(row.patches).filter(({ path }) => path[0] === 'game');
    state = applyPatches(state, patches);
    const answer = row.refusal ? { ok: false, ...JSON.parse(row.refusal) } : { ok: true };
    return { time: row.time, input: JSON.parse(row.input), answer, game: state.game };
  });
}

/** Holds what the players sent and were told against what is stored. */
export function audit(journal: ReturnType<typeof journalOf>, bots: BotPlayer[]) {
  const stored = new Map();
  for (const row of journal) stored.set(row.input.id, [...(stored.get(row.input.id) ?? []), row]);
  const sent = bots.flatMap((bot) => bot.sent);
  const acknowledged = sent.filter(({ answer }) => answer?.ok);
  const isKept = ({ id, command }) =>
    stored.get(id)?.some((row) => row.answer.ok && isDeepStrictEqual(row.input.command, command));
  const applied = sent.filter(({ id }) => stored.get(id)?.some((row) => row.answer.ok));
  return {
    acknowledged: acknowledged.length,
    lost: acknowledged.filter((one) => !isKept(one)),
    doubled: sent.filter(({ id }) => stored.get(id)?.length > 1),
    deniedButApplied: applied.filter(({ answer }) => answer?.ok === false),
    appliedUnanswered: applied.filter(({ answer }) => !answer),
  };
}

export const SOUND = { lost: [], doubled: [], deniedButApplied: [] };
