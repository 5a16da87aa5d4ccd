// One SQLite connection on a thread of its own, because the driver's calls block. It is plain
// JavaScript, so that it runs as it is both beside the source and beside the bundle.
import { DatabaseSync } from '@photostructure/sqlite';
import { closeSync, fsyncSync, openSync, readSync, writeSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';

/**
 * @typedef {{ kind: 'run', text: string, parameters: any[], inTransaction?: boolean }
 *   | { kind: 'exec', text: string } | { kind: 'wipe' } | { kind: 'close' }} Request
 */

const MAX_STATEMENTS = 400;
/** A longer one has a list of values in it, and seldom comes again. */
const MAX_KEPT_LENGTH = 4000;
/** A statement holds on to its last parameters, outside the heap. */
const MAX_KEPT_TEXT = 2 ** 16;
const FILE_HEADER_BYTES = 100;

const path = String(workerData);
const database = new DatabaseSync(path);
/** @type {Map<string, ReturnType<typeof database.prepare>>} */
const statements = new Map();
/**
 * Stays open as long as the connection, because closing it would drop this process's locks.
 * @type {number | undefined}
 */
let file;

parentPort?.on('message', (/** @type {Request} */ request) => {
  try {
    parentPort?.postMessage({ rows: handle(request) ?? [] });
  } catch (error) {
    parentPort?.postMessage({ error: /** @type {Error} */ (error).message });
  }
});

/**
 * @param {Request} request
 * @returns {unknown[] | void}
 */
function handle(request) {
  switch (request.kind) {
    case 'run':
      // After some faults SQLite rolls back by itself, and what is queued must not then run alone.
      if (request.inTransaction && !database.isTransaction) throw new Error('it has rolled back');
      return prepare(request).all(...request.parameters);
    case 'exec':
      return database.exec(request.text);
    case 'wipe':
      return wipeUnusedBytes();
    case 'close':
      database.close();
      if (file !== undefined) closeSync(file);
  }
}

/**
 * @param {{ text: string, parameters: any[] }} request
 * @returns {ReturnType<typeof database.prepare>}
 */
function prepare({ text, parameters }) {
  const held = parameters.reduce(
    (sum, value) => sum + (typeof value === 'string' ? value.length : 0),
    0,
  );
  if (held > MAX_KEPT_TEXT) return database.prepare(text);
  const statement = statements.get(text) ?? database.prepare(text);
  if (statements.size >= MAX_STATEMENTS) statements.clear();
  if (text.length <= MAX_KEPT_LENGTH) statements.set(text, statement);
  return statement;
}

/**
 * `secure_delete` clears a deleted row, but not the copies that were left when its page was
 * rearranged. Those lie between a page's list of cells and the cells themselves, as laid out in
 * https://www.sqlite.org/fileformat.html#b_tree_pages. VACUUM would clear them too, but it rewrites
 * the whole file, and needs twice its size free. Nothing may be writing, and the log must be empty.
 * @returns {void}
 */
function wipeUnusedBytes() {
  file ??= openSync(path, 'r+');
  const pages = "select pageno, pagetype, pgsize from dbstat where pagetype <> 'overflow'";
  for (const { pageno, pagetype, pgsize } of database.prepare(pages).iterate()) {
    const [page, position] = [Buffer.allocUnsafe(pgsize), (pageno - 1) * pgsize];
    readSync(file, page, 0, pgsize, position);
    const header = pageno === 1 ? FILE_HEADER_BYTES : 0;
    const start = header + (pagetype === 'leaf' ? 8 : 12) + 2 * page.readUInt16BE(header + 3);
    const unused = page.subarray(start, page.readUInt16BE(header + 5));
    if (unused.some(Boolean)) writeSync(file, unused.fill(0), 0, unused.length, position + start);
  }
  fsyncSync(file);
  // A page in the cache would bring its old bytes back with its next change.
  database.exec('pragma shrink_memory');
}
