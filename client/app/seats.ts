import { callApi, messageOf } from './api.ts';
import type { GameCover } from './game-client.ts';
import { forget, keysLike, recall, remember } from './memory.ts';
import { goTo, replaceWith } from './router.ts';
import { warn } from './toasts.tsx';

/** The token is the seat: whoever holds it plays there, after any reload. */
export function tokenFor(table: string): string | undefined {
  return recall(`token ${table}`);
}

export function keepSeat(table: string, token: string): void {
  remember(`token ${table}`, token);
  markUnfinished(table, true);
}

export function forgetSeat(table: string): void {
  forget(`token ${table}`);
  markUnfinished(table, false);
}

/** Whether it is among "Your games". */
export function markUnfinished(table: string, unfinished: boolean): void {
  if (unfinished) remember(`unfinished ${table}`, String(Date.now()));
  else forget(`unfinished ${table}`);
}

/** The one last opened comes first. */
export function unfinishedTables(): { id: string; openedAt: number }[] {
  return keysLike('unfinished ')
    .map((id) => ({ id, openedAt: Number(recall(`unfinished ${id}`)) }))
    .sort((one, other) => other.openedAt - one.openedAt);
}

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
  const { id, token } = await callApi<{ id: string; token: string }>(route, body);
  keepSeat(id, token);
  if (solo) startingAtOnce.add(id);
  return `t/${id}`;
}

function openSolo({ words }: GameCover, route: string, body: object): Promise<string> {
  return openTable(route, { ...body, name: recall('name') ?? words.unnamedPlayer }, true);
}

function warnOf(error: unknown): void {
  warn(messageOf(error));
}

export function createTable(game: string, name: string): Promise<void> {
  return openTable('tables', { game, name }, false).then(goTo);
}

export function playSolo(cover: GameCover, options?: unknown): void {
  openSolo(cover, 'tables', { game: cover.id, options }).then(goTo, warnOf);
}

export function createDailyTable(game: string, name: string): Promise<void> {
  return openTable('daily', { game, name }, false).then(goTo);
}

export function playDailySolo(cover: GameCover): void {
  openSolo(cover, 'daily', { game: cover.id }).then(goTo, warnOf);
}

export function createTableAgain(finished: string, name: string): Promise<void> {
  return openTable(`tables/${finished}/again`, { name }, false).then(goTo);
}

export function playSoloAgain(cover: GameCover, finished: string): Promise<void> {
  return openSolo(cover, `tables/${finished}/again`, {}).then(replaceWith);
}

export async function takeSeat(table: string, name: string): Promise<void> {
  const { token } = await callApi<{ token: string }>(`tables/${table}/seats`, { name });
  keepSeat(table, token);
}

export async function moveSeatHere(code: string): Promise<void> {
  const { id, token } = await callApi<{ id: string; token: string }>('transfers', { code });
  keepSeat(id, token);
  goTo(`t/${id}`);
}
