/** What these keys type on an American keyboard, for layouts on which they type something else. */
const SIGNS: Record<string, string> = {
  Comma: ',',
  Period: '.',
  BracketLeft: '[',
  BracketRight: ']',
  Minus: '-',
  Equal: '+',
};

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey'>;

export const isCharacter = ({ key }: Press): boolean => key.length === 1 || key === 'Dead';

/** AltGr may arrive as Ctrl with Alt, and a Mac types brackets with Option. Neither is a command. */
export function isBrowserCommand({ key, altKey, ctrlKey, metaKey }: Press): boolean {
  return metaKey || (altKey ? !/^[^\p{L}\p{N}\s]$/u.test(key) : ctrlKey);
}

/**
 * The shortcuts that a press may stand for, the likeliest first. The top row is digits even where
 * those need Shift. Any other key is what it types, or else, on a Cyrillic keyboard for instance,
 * what it would type on an American one.
 */
export function namesOf(press: Press): string[] {
  const { key, code, shiftKey, altKey } = press;
  if (!isCharacter(press)) return [key];
  const typed = key.toUpperCase();
  if (/^[A-Z]$/.test(typed) || shiftKey || altKey) return [typed];
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit) return [digit, typed];
  const american = SIGNS[code] ?? /^Key(\w)$/.exec(code)?.[1];
  return american ? [typed, american] : [typed];
}
