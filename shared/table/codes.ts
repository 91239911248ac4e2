/** Crockford's base 32: no letters that can be taken for digits, or for each other. */
export const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** At five bits a character. Each kind has a length of its own, so one box can take them all. */
export const CODE_LENGTHS = { seat: 10, table: 12, watch: 16 };
export type CodeKind = keyof typeof CODE_LENGTHS;

/** How long a code that moves a seat to another device is good for. */
export const SEAT_CODE_MINUTES = 10;

const IN_A_LINK = /\/(?:t\/|seat#)([\w-]+)/i;
const DECORATION = /[\s\p{P}\p{S}\p{Default_Ignorable_Code_Point}]/gu;

/** A code as people type or paste it: in any case, spaced, dashed, quoted, or inside its link. */
export function readCode(typed: string): { kind: CodeKind; code: string } | undefined {
  const plain = typed.normalize('NFKC');
  const code = (IN_A_LINK.exec(plain)?.[1] ?? plain)
    .replace(DECORATION, '')
    .toUpperCase()
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  const kinds = Object.keys(CODE_LENGTHS) as CodeKind[];
  const kind = kinds.find((one) => CODE_LENGTHS[one] === code.length);
  return kind && [...code].every((sign) => CODE_ALPHABET.includes(sign))
    ? { kind, code }
    : undefined;
}

/** In short groups, for reading aloud. */
export function showCode(code: string): string {
  return code.replace(code.length % 4 === 0 ? /(.{4})(?=.)/g : /(.{5})(?=.)/g, '$1-');
}

/** Blanks a code wherever a text spells it out. */
export function withoutCode(text: string, code: string): string {
  const signs = [...code].map((sign) => ({ 0: '[0O]', 1: '[1IL]' })[sign] ?? sign);
  return text.replace(new RegExp(signs.join('[\\s\\p{P}]{0,3}'), 'giu'), '••••');
}
