import { expect } from 'vitest';
import type { Api } from './api.ts';
import { Device } from './device.ts';
import { add } from './tally.ts';
import { OK } from './tally-table.ts';

const NAMES = ['Ada', 'Grace', 'Alan'];

export function visitors(server: Api, number: number): Promise<Device[]> {
  return Promise.all(Array.from({ length: number }, () => Device.visit(server)));
}

/** A lobby of the tally, which the first of these hosts. */
export async function gather(devices: Device[], settings = {}, route = '/api/tables') {
  const { id, watchId } = (
    await devices[0].post(route, { game: 'tally', name: NAMES[0], ...settings })
  ).body;
  for (const [seat, device] of [...devices.entries()].slice(1)) await device.sit(id, NAMES[seat]);
  const players = [];
  for (const device of devices) players.push(await device.play(id));
  return { id, watchId, players };
}

export async function begin(...terms: Parameters<typeof gather>) {
  const table = await gather(...terms);
  expect(await table.players[0].ask('start')).toEqual(OK);
  return table;
}

/** The tally with no clock ends once every seat has added. */
export async function finish(players, amount = 1) {
  for (const player of players) expect(await player.play(add(amount), 'round 1')).toEqual(OK);
  for (const player of players) await player.until(() => player.table.status === 'ended');
}

export async function playThrough(devices: Device[], settings = {}) {
  const table = await begin(devices, settings);
  await finish(table.players);
  return table;
}
