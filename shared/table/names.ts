export const NAME_LIMIT = 24;

/** One character on the screen can be many code units, but not arbitrarily many. */
const CODE_UNIT_LIMIT = 512;
const characters = new Intl.Segmenter();
const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}\u2800]/gu;
const LAYOUT_CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** The name as it will be shown, or nothing if it is blank or too long as a person counts. */
export function tidyName(typed: string): string | undefined {
  const name = typed.normalize().replace(LAYOUT_CONTROLS, ' ').replace(/\s+/g, ' ').trim();
  if (name.length > CODE_UNIT_LIMIT || name.replace(INVISIBLE, '') === '') return undefined;
  return [...characters.segment(name)].length <= NAME_LIMIT ? name : undefined;
}
