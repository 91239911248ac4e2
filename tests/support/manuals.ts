import { readdirSync, readFileSync } from 'node:fs';
import { marked, type Tokens } from 'marked';
import { expect } from 'vitest';

export function readManual(name: string) {
  const manual = readFileSync(new URL(`../../docs/${name}`, import.meta.url), 'utf8');
  const tables = marked
    .lexer(manual)
    .filter((token): token is Tokens.Table => token.type === 'table');

  /** The cells of the one table that has these column headings. */
  function rowsUnder(...headings: string[]): string[][] {
    const found = tables.filter(
      ({ header }) => header.map(({ text }) => text).join('|') === headings.join('|'),
    );
    expect(found, `tables headed ${headings.join(', ')}`).toHaveLength(1);
    return found.flatMap(({ rows }) => rows.map((row) => row.map(({ text }) => text)));
  }
  return { manual, rowsUnder };
}

/** The rule ids and worked examples that the tests of a folder have in their names. */
export function idsInTestNames(folder: URL): Set<string> {
  const source = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.test.ts'))
    .map((file) => readFileSync(new URL(file, folder), 'utf8'));
  const names = source.join('\n').match(/(?<=(?:\btest|\))\(\s*')[^'\n]+/g);
  return new Set(names.join().match(/\b[A-Z]{2}-\d+|vector \d+/g));
}
