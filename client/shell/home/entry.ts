import { readCode } from '#shared/table/codes.ts';

const PAGE_IN_A_LINK = /\/t\/[\w-]+\/(watch|replay|broadcast|again)(?![a-z])/i;
/** As a seat code is shown: in its link, or in two groups of five. */
const SEAT_CODE_SHAPE =
  /#|^[^\p{L}\p{N}]*[\p{L}\p{N}]{5}[^\p{L}\p{N}]+[\p{L}\p{N}]{5}[^\p{L}\p{N}]*$/u;

export type Entry =
  /** `route` says whether the code is right, before its page is opened. */
  | { kind: 'page'; page: string; route?: string }
  /** A table's code that lacks two characters is as long as a seat's, so it may be in doubt. */
  | { kind: 'seat'; code: string; inDoubt: boolean };

/** Where something typed or pasted into the code box leads. */
export function readEntry(typed: string): Entry | undefined {
  const { kind, code } = readCode(typed) ?? {};
  if (!code) return undefined;
  if (kind === 'seat') return { kind, code, inDoubt: !SEAT_CODE_SHAPE.test(typed) };
  if (kind === 'group') return { kind: 'page', page: `g/${code}`, route: `groups/${code}` };
  if (kind === 'player') return { kind: 'page', page: `player#${code}` };
  const mode =
    PAGE_IN_A_LINK.exec(typed)?.[1]?.toLowerCase() ?? (kind === 'watch' ? 'watch' : undefined);
  return { kind: 'page', route: `tables/${code}`, page: mode ? `t/${code}/${mode}` : `t/${code}` };
}
