import { readCode } from './codes.ts';

const TABLE_MODES = ['', 'watch', 'replay', 'broadcast', 'again'] as const;
const SECTIONS = ['', 'rules', 'campaign', 'replay', 'seat', 'broadcast'] as const;

export type TableMode = (typeof TABLE_MODES)[number];

export type Page =
  | { section: (typeof SECTIONS)[number]; game?: string }
  /** With no code, it is a link to no table. */
  | { section: 't'; code?: string; mode?: TableMode };

/** A link may have been cut off in the middle of an escape. */
function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** Without the full stop, bracket, emphasis or emoji that a chat program has taken for part of it. */
function wordIn(part = ''): string {
  return /^[a-z\d]+(?:-[a-z\d]+)*/.exec(part.toLowerCase())?.[0] ?? '';
}

/** The page that a path under the server's base leads to, if any does. */
export function pageAt(path: string): Page | undefined {
  // What follows these is the label or the second half of a link in Markdown or Slack.
  const [link = ''] = decoded(path).normalize('NFKC').split(/[\]|]/);
  const parts = link.split('/').filter(Boolean);
  const [first, second, third] = parts;
  if (wordIn(first) === 't') {
    const mode = TABLE_MODES.find((one) => one === wordIn(third));
    const code = (readCode(second ?? '') ?? readCode(wordIn(second)))?.code;
    return { section: 't', code: mode === undefined ? undefined : code, mode };
  }
  const section = SECTIONS.find((one) => one === wordIn(first));
  const words = parts.filter((part) => /[\p{L}\p{N}]/u.test(part));
  if ((section === 'rules' || section === 'campaign') && words.length <= 2)
    return { section, game: wordIn(second) || undefined };
  return section !== undefined && words.length === Number(section !== '') ? { section } : undefined;
}
