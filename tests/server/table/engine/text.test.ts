import { expect, test } from 'vitest';
import { NAME_LIMIT, tidyText } from '#shared/table/text.ts';

const tidyName = (typed) => tidyText(typed, NAME_LIMIT);

test('a name is measured in the characters that a person sees', () => {
  const family = '👨‍👩‍👧‍👦';
  expect(tidyName(family.repeat(NAME_LIMIT))).toBe(family.repeat(NAME_LIMIT));
  expect(tidyName(family.repeat(NAME_LIMIT + 1))).toBeUndefined();
  expect(tidyName(`x${'\u0301'.repeat(600)}`)).toBeUndefined();
});

test('a name loses what would upset the layout, and may not be invisible', () => {
  expect(tidyName(' Zoe\u0308\t\u202eL\0 ')).toBe('Zoë L');
  for (const blank of ['', '  ', '\u200b', '\u3164', '\u2800']) {
    expect(tidyName(blank)).toBeUndefined();
  }
});
