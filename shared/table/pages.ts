import { readCode } from './codes.ts';

const TABLE_MODES = ['', 'watch', 'replay', 'broadcast', 'again'] as const;
const SECTIONS = [
  '',
  'rules',
  'campaign',
  'replay',
  'seat',
  'broadcast',
  'history',
  'player',
] as const;

export type TableMode = (typeof TABLE_MODES)[number];

export type Page =
  | { section: (typeof SECTIONS)[number]; game?: string }
  /** With no code, it is a link to no table. */
  | { section: 't'; code?: string; mode?: TableMode }
  | { section: 'g'; code?: string }
  /** With an entry of the board, it is that game's replay. */
  | { section: 'daily'; game: string; entry: string };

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
  const code = (readCode(second ?? '') ?? readCode(wordIn(second)))?.code;
  if (wordIn(first) === 'g') return { section: 'g', code };
  if (wordIn(first) === 'daily')
    return { section: 'daily', game: wordIn(second), entry: wordIn(third) };
  if (wordIn(first) === 't') {
    const mode = TABLE_MODES.find((one) => one === wordIn(third));
    return { section: 't', code: mode === undefined ? undefined : code, mode };
  }
  const section = SECTIONS.find((one) => one === wordIn(first));
  const words = parts.filter((part) => /[\p{L}\p{N}]/u.test(part));
  if ((section === 'rules' || section === 'campaign') && words.length <= 2)
    return { section, game: wordIn(second) || undefined };
  return section !== undefined && words.length === Number(section !== '') ? { section } : undefined;
}
