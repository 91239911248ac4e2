import { createHmac } from 'node:crypto';
import { parse } from 'zod/mini';
import type { Refusal } from '#shared/table/answer.ts';
import type { KnownDeal } from '#shared/table/state.ts';
import type { Game } from './game.ts';
import { tableRefusal } from './refusals.ts';
import { readSave } from './save.ts';
import type { TableState } from './state.ts';
import { type Store, type TableRecord, UnreadableSave } from './store.ts';

/** What a new table is dealt from. Only `seed` is a secret, and with none it gets a fresh one. */
export interface Dealing {
  game: Game;
  options: unknown;
  deal?: KnownDeal;
  seed?: Uint8Array;
}

/** A replay shows every secret of a deal, which would decide a game of one against another. */
export function judgeKnownDeal(game: Game, options: unknown): Refusal | undefined {
  const harmless = game.isCooperative(options) && game.opponents(options) === 0;
  return harmless ? undefined : tableRefusal('dealSecret');
}

/** Why a table's deal cannot be played again. */
export function judgeRepeat(
  game: Game,
  { status, options }: Pick<TableState, 'status' | 'options'>,
): Refusal | undefined {
  return status === 'ended' ? judgeKnownDeal(game, options) : tableRefusal('notEnded');
}

/** The options come from the save and not from the summary, which no migration has touched. */
export async function sameDealing(store: Store, game: Game, record: TableRecord): Promise<Dealing> {
  const { state } = await readSave(store, record.id, game).catch(UnreadableSave.at(record));
  return { game, options: state.options, deal: { seats: state.seats.length }, seed: record.seed };
}

/** The game with its default options. Nothing is stored for a day, as its seed can be made again. */
export async function dailyDealing(store: Store, game: Game, now: number): Promise<Dealing> {
  const day = new Date(now).toISOString().slice(0, 'YYYY-MM-DD'.length);
  const seed = createHmac('sha256', await store.dailySecret())
    .update(`${game.id} ${day}`)
    .digest();
  return { game, options: parse(game.optionsParser, {}), deal: { day }, seed };
}
