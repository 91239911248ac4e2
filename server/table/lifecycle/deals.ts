import { createHmac } from 'node:crypto';
import { parse } from 'zod/mini';
import { dayOf } from '#server/daily/days.ts';
import type { Refusal } from '#shared/table/answer.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import type { KnownDeal } from '#shared/table/state.ts';
import type { Game } from '../game.ts';
import { readSave } from '../journal/save.ts';
import { type Store, type TableRecord, UnreadableSave } from '../journal/store.ts';
import type { TableState } from '../state.ts';

/** What a new table is dealt from. Only `seed` is a secret, and with none it gets a fresh one. */
export interface NewDeal {
  game: Game;
  options: unknown;
  deal?: KnownDeal;
  seed?: Uint8Array;
}

/** A replay shows every secret of a deal, which would decide a game of one against another. */
export function whyDealStaysSecret(game: Game, options: unknown): Refusal | undefined {
  return game.seating(options).kind === 'cooperative' ? undefined : tableRefusal('dealSecret');
}

/** Why a table's deal cannot be played again. */
export function whyNotRepeatable(
  game: Game,
  { status, options, game: played }: Pick<TableState, 'status' | 'options' | 'game'>,
): Refusal | undefined {
  if (status !== 'ended') return tableRefusal('notEnded');
  if (played && game.hasOldCards?.(played)) return tableRefusal('dealChanged');
  return whyDealStaysSecret(game, options);
}

/** It goes by the save and not by the summary, which no migration has touched. */
export async function sameDeal(
  store: Store,
  game: Game,
  record: TableRecord,
  now: number,
): Promise<NewDeal | Refusal> {
  const { state } = await readSave(store, record.id, game).catch(UnreadableSave.at(record));
  return (
    whyNotRepeatable(game, state) ?? {
      game,
      options: state.options,
      // Today's deal counts as an attempt by whatever link it is played.
      deal: {
        seats: state.seats.length,
        ...(state.deal?.day === dayOf(now) && { day: state.deal.day }),
      },
      seed: record.seed,
    }
  );
}

/** The game with its default options. Nothing is stored for a day, as its seed can be made again. */
export async function dailyDeal(store: Store, game: Game, now: number): Promise<NewDeal> {
  const day = dayOf(now);
  const seed = createHmac('sha256', await store.dailySecret())
    .update(`${game.id} ${day}`)
    .digest();
  return { game, options: parse(game.optionsParser, {}), deal: { day }, seed };
}
