import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect } from 'vitest';
import { DATABASE_FILE } from '#server/storage/sqlite/sqlite.ts';
import type { SeatSummary } from '#shared/table/state.ts';
import { ManualClock } from './manual-clock.ts';
import type { Player } from './player.ts';
import { startTestServer, type TestServer, type TestSetup } from './server.ts';
import { tally, variedTally } from './tally.ts';

export const OK = { ok: true };

/** Matches a refusal with this code and a sentence for the player. */
export function refused(code: string) {
  return { ok: false, code, message: expect.stringMatching(/^[A-Z].{10,300}\.$/s) };
}

/** Matches an HTTP error in the one shape that all of them have. */
export function failed(status: number, code: string) {
  return { status, body: { error: { code, message: refused(code).message } } };
}

export async function tallyServer(setup: TestSetup = {}) {
  const wall = new ManualClock();
  return { wall, server: await startTestServer({ wall, games: [tally], ...setup }) };
}

export function variedServer(setup: TestSetup = {}) {
  return tallyServer({ games: [variedTally], ...setup });
}

/** A lobby with its host and one guest connected. */
export async function seatTwo(server: TestServer, settings: object = {}) {
  const { id, watchId, token } = await server.createTable({ game: 'tally', ...settings });
  const guestToken = await server.sit(id, 'Grace');
  const host = await server.connect(id, token);
  const guest = await server.connect(id, guestToken);
  return { id, watchId, token, guestToken, host, guest };
}

export async function startTwo(server: TestServer, settings: object = {}) {
  const table = await seatTwo(server, settings);
  expect(await table.host.ask('start')).toEqual(OK);
  await table.guest.until(() => table.guest.seat?.view);
  return table;
}

export async function tallyLobby(setup: TestSetup = {}) {
  const running = await tallyServer(setup);
  return { ...running, ...(await seatTwo(running.server)) };
}

export async function tallyGame(setup: TestSetup = {}) {
  const running = await tallyServer(setup);
  return { ...running, ...(await startTwo(running.server)) };
}

/** A lobby with all three seats taken and connected. */
export async function tallyTrio(setup: TestSetup = {}) {
  const lobby = await tallyLobby(setup);
  const thirdToken = await lobby.server.sit(lobby.id, 'Alan');
  return { ...lobby, thirdToken, third: await lobby.server.connect(lobby.id, thirdToken) };
}

/** One field of every seat, as a player or a spectator sees it. */
export function ofSeats({ table }: Player, field: keyof SeatSummary) {
  return table.seats.map((seat) => seat[field]);
}

/** Opens the server's database as another program would, for the length of one look. */
export function inDatabase<T>(directory: string, look: (database: Sqlite.Database) => T): T {
  const database = new Sqlite(join(directory, DATABASE_FILE));
  try {
    return look(database);
  } finally {
    database.close();
  }
}

/** The inputs that have been accepted and saved, oldest first. */
export function savedInputs({ dataDirectory }: TestServer) {
  const query = 'select input from journal where refusal is null order by table_id, sequence';
  const rows = inDatabase(dataDirectory, (database) => database.prepare(query).pluck().all());
  return rows.map((row) => JSON.parse(row));
}

/** A real store that fails, or holds up, what it is asked to append for as long as a test likes. */
export function unreliableStore() {
  const control = {
    down: false,
    failures: 0,
    beforeAppend: async () => {},
    wrapStore: (store) => ({
      ...store,
      async append(...details) {
        await control.beforeAppend();
        if (!control.down) return store.append(...details);
        control.failures += 1;
        throw new Error('The disk is full');
      },
    }),
  };
  return control;
}

/** Every row that a server holds, to show that nothing has been touched. */
export function allRows({ dataDirectory }: { dataDirectory: string }, id: string) {
  return inDatabase(dataDirectory, (database) => [
    database.prepare('select * from tables where id = ?').all(id),
    ...['journal', 'snapshots'].map((name) =>
      database.prepare(`select * from ${name} where table_id = ?`).all(id),
    ),
  ]);
}

export function runSql({ dataDirectory }: { dataDirectory: string }, sql: string) {
  inDatabase(dataDirectory, (database) => database.exec(sql));
}
