export const NAME_LIMIT = 24;
export const CHAT_LIMIT = 300;

/** One character on the screen can be many code units, but not arbitrarily many. */
const CODE_UNITS_A_CHARACTER = 20;
const characters = new Intl.Segmenter();
const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}\u2800]/gu;
const LAYOUT_CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
/** The schema's encoder miscounts half of a pair, and garbles what follows it for everyone. */
const LONE_SURROGATES = /\p{Cs}/gu;

/** One line as it will be shown, or nothing if it is blank or too long as a person counts. */
export function tidyText(typed: string, limit: number): string | undefined {
  const text = typed
    .replace(LONE_SURROGATES, '\ufffd')
    .normalize()
    .replace(LAYOUT_CONTROLS, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  if (text.length > limit * CODE_UNITS_A_CHARACTER) return undefined;
  if (text.replace(INVISIBLE, '') === '') return undefined;
  return [...characters.segment(text)].length <= limit ? text : undefined;
}

/** Whether two names differ only in case, width, spacing or what cannot be seen. */
function lookAlike(one: string, other: string): boolean {
  const seen = (name: string): string => name.replace(INVISIBLE, '');
  return seen(one).localeCompare(seen(other), 'en', { sensitivity: 'accent' }) === 0;
}

/** People with the same name are told apart by a number. */
export function distinctName(name: string, others: readonly string[]): string {
  const taken = (candidate: string): boolean => others.some((one) => lookAlike(one, candidate));
  let candidate = name;
  for (let number = 2; taken(candidate); number++) candidate = `${name} (${number})`;
  return candidate;
}
