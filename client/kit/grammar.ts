/** What is particular to the catalogue's language, beyond its sentences. */
const LANGUAGE = 'en-GB';
/** Text that runs the same way as the language, and so cannot disturb a sentence in it. */
const SAME_DIRECTION = /^[ -~]*$/;

const plurals = new Intl.PluralRules(LANGUAGE);
const lists = new Intl.ListFormat(LANGUAGE, { type: 'unit', style: 'short' });
const conjunctions = new Intl.ListFormat(LANGUAGE);

/** Dresses part of a sentence, as a link for instance. The sentence decides where it stands. */
export type Mark<Marked> = (text: string) => Marked;

export function plural(
  count: number,
  forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string },
): string {
  return forms[plurals.select(count)] ?? forms.other;
}

/** Every name in a sentence goes through here, or one in Arabic would reorder the words near it. */
export function isolated(name: string): string {
  return SAME_DIRECTION.test(name) ? name : `\u2068${name}\u2069`;
}

export function nameList(names: readonly string[]): string {
  return lists.format(names.map(isolated));
}

/** Notes that each stand alone, on one line. Those that do not apply are left out. */
export function noteList(notes: readonly (string | false | undefined)[]): string {
  return notes.filter(Boolean).join(' · ');
}

/** "a, b and c" */
export function listed(parts: readonly string[]): string {
  return conjunctions.format(parts);
}

/** The parts of one sentence that apply. */
export function clauses(parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(', ');
}

/** The sentences that apply, as one paragraph. */
export function sentences(parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

export function capitalised(text: string): string {
  return text.charAt(0).toLocaleUpperCase(LANGUAGE) + text.slice(1);
}
