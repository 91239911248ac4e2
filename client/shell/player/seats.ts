import { recall, remember } from '#client/kit/local-storage.ts';
import { ApiError, warnOf } from '../connection/api.ts';
import type { GameManifest } from '../game-client.ts';
import { goTo, replaceWith } from '../router.ts';
import { callWithPassword } from './password.tsx';
import { callAsPlayer, callForNewSeat } from './player.ts';
import { handOverStoredSeat } from './stored-seats.ts';

/** A spectator's address never holds the invitation, so one who came by it keeps it here. */
export function keepInvitation(watchId: string, id: string): void {
  if (id !== watchId) remember(`invitation ${watchId}`, id);
}

export function invitationTo(watchId: string): string | undefined {
  return recall(`invitation ${watchId}`);
}

/** Tables made by "Play solo", which start as soon as their host has joined. */
export const startingAtOnce = new Set<string>();

/** Makes a table by one of the routes that do, and gives its page. */
async function openTable(route: string, body: object, solo: boolean): Promise<string> {
  const { id } = await callWithPassword<{ id: string }>(route, body);
  if (solo) startingAtOnce.add(id);
  return `t/${id}`;
}

function openSolo({ words }: GameManifest, route: string, body: object): Promise<string> {
  return openTable(route, { ...body, name: recall('name') ?? words.unnamedPlayer }, true);
}

export function createTable(game: string, name: string, options?: unknown): Promise<void> {
  return openTable('tables', { game, name, options }, false).then(goTo);
}

export function playSolo(manifest: GameManifest, wanted = manifest.soloOptions?.()): Promise<void> {
  return Promise.resolve(wanted)
    .then((options) => openSolo(manifest, 'tables', { game: manifest.id, options }))
    .then(goTo, warnOf);
}

export function createDailyTable(game: string, name: string): Promise<void> {
  return openTable('daily', { game, name }, false).then(goTo);
}

export function createGroupTable(
  group: string,
  route: 'tables' | 'daily',
  game: string,
  name: string,
): Promise<void> {
  return openTable(route, { game, name, group }, false).then(goTo, warnOf);
}

export function playDailySolo(manifest: GameManifest): Promise<void> {
  return openSolo(manifest, 'daily', { game: manifest.id }).then(goTo, warnOf);
}

export function createTableAgain(finished: string, name: string): Promise<void> {
  return openTable(`tables/${finished}/again`, { name }, false).then(goTo);
}

export function playSoloAgain(manifest: GameManifest, finished: string): Promise<void> {
  return openSolo(manifest, `tables/${finished}/again`, {}).then(replaceWith);
}

export async function takeSeat(table: string, name: string): Promise<void> {
  await callForNewSeat(`tables/${table}/seats`, { name });
}

export async function moveSeatHere(code: string): Promise<void> {
  const { id } = await callForNewSeat<{ id: string }>('transfers', { code });
  goTo(`t/${id}`);
}

/** For one's own seat, or from the host for that of a player who is away. */
export async function makeSeatCode(
  table: string,
  target: { seat?: number; name?: string },
): Promise<string> {
  return (await callAsPlayer<{ code: string }>(`tables/${table}/transfers`, target)).code;
}

/** It has the table's invitation if this browser has a seat there. */
export interface SeatSearch {
  id?: string;
  /** It had one, until a host's code took it. */
  displaced?: boolean;
}

async function askForSeat(table: string): Promise<SeatSearch> {
  try {
    return await callAsPlayer<SeatSearch>(`tables/${table}/held-seat`, {});
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    return { displaced: error.code === 'seatReissued' };
  }
}

export async function findSeat(table: string): Promise<SeatSearch> {
  const found = await askForSeat(table);
  return !found.id && (await handOverStoredSeat(table)) ? askForSeat(table) : found;
}
