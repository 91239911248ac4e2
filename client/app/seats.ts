import { callApi } from './api.ts';
import { recall, remember } from './memory.ts';
import { goTo } from './router.ts';

/** The token is the seat: whoever holds it plays that hero, after any reload. */
export function tokenFor(table: string): string | undefined {
  return recall(`token ${table}`) || undefined;
}

export function forgetToken(table: string): void {
  remember(`token ${table}`, '');
}

/** Tables made by "Play solo", which start as soon as their host has joined. */
export const startingAtOnce = new Set<string>();

export async function createTable(game: string, name: string, solo = false): Promise<void> {
  const { id, token } = await callApi<{ id: string; token: string }>('tables', { game, name });
  remember(`token ${id}`, token);
  if (solo) startingAtOnce.add(id);
  goTo(`t/${id}`);
}

export function playSolo(game: string): Promise<void> {
  return createTable(game, recall('name') ?? 'Hero', true);
}

export async function takeSeat(table: string, name: string): Promise<void> {
  const { token } = await callApi<{ token: string }>(`tables/${table}/seats`, { name });
  remember(`token ${table}`, token);
}
