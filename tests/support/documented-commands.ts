import { readFileSync } from 'node:fs';

/** The shell blocks that a page of the docs has between a heading and the next. */
export function commandsUnder(page: string, heading: string): string[] {
  const sections = readFileSync(`docs/${page}`, 'utf8').split(/^##+ /m);
  const section = sections.find((one) => one.startsWith(`${heading}\n`)) ?? '';
  const blocks = [...section.matchAll(/^```sh\n(.*?)^```/gms)].map(([, text]) => text);
  if (blocks.length === 0) throw new Error(`${page} has no commands under "${heading}"`);
  return blocks;
}
