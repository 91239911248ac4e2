// The thread that owns SQLite's writing connection, so that no table waits for another's disk.
// It is JavaScript because Node 20 runs it as it is, also from the source.
import { closeSync, openSync } from 'node:fs';
import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import { connect } from './sqlite-connection.js';
import { purge } from './sqlite-purge.js';

/** @import { Job, Outcome, Settings, WriteJob } from './sqlite-writer.ts' */

if (!parentPort) throw new Error('This file runs only as a worker');
const port = parentPort;
const { path, timeout } = /** @type {Settings} */ (workerData);
const file = connect(path, timeout);

// Closing any descriptor of a file drops all of the process's locks on it, so this one stays open.
const descriptor = openSync(path, 'r+');

/** @type {Map<string, Sqlite.Statement>} */
const prepared = new Map();

/** @param {string} sql Compiling one costs more than running it, so each is prepared once. */
function statementOf(sql) {
  const statement = prepared.get(sql) ?? file.prepare(sql);
  prepared.set(sql, statement);
  return statement;
}

/**
 * @param {Job[]} jobs
 * @param {unknown} [error] It is sent as plain data, since a copy of an error loses its code.
 */
function answer(jobs, error) {
  /** @type {Outcome} */
  const outcome = { ids: jobs.map(({ id }) => id) };
  if (error instanceof Sqlite.SqliteError)
    outcome.failure = { message: error.message, code: error.code };
  else if (error) outcome.failure = { message: String(Object(error).message) };
  port.postMessage(outcome);
}

/**
 * Gives the writes that are still to be made. One that fails is refused alone, and the others
 * start again. A savepoint would not do: after a damaged page SQLite refuses the whole transaction.
 *
 * @param {WriteJob[]} writes
 */
function commit(writes) {
  let atFault = writes;
  try {
    statementOf('begin immediate').run();
    for (const write of writes) {
      atFault = [write];
      for (const { sql, parameters } of write.statements) statementOf(sql).run(parameters);
    }
    atFault = writes;
    statementOf('commit').run();
  } catch (error) {
    // On a full disk SQLite has rolled back by itself.
    if (file.inTransaction) statementOf('rollback').run();
    answer(atFault, error);
    return writes.filter((write) => !atFault.includes(write));
  }
  answer(writes);
  return [];
}

/** @param {Job} job */
async function purgeFor(job) {
  try {
    await purge(file, descriptor, timeout);
    answer([job]);
  } catch (error) {
    answer([job], error);
  }
}

port.on('message', (/** @type {Job[] | 'close'} */ first) => {
  if (first === 'close') {
    file.close();
    closeSync(descriptor);
    return port.close();
  }
  // All that came during the last commit shares the next.
  const jobs = [...first];
  for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port))
    jobs.push(...next.message);
  let writes = jobs.filter((job) => job.kind === 'write');
  while (writes.length > 0) writes = commit(writes);
  for (const job of jobs) if (job.kind === 'purge') void purgeFor(job);
});
