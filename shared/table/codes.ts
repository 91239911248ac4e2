/** Crockford's base 32: no letters that can be taken for digits, or for each other. */
export const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** At five bits a character. Each kind has a length of its own, so one box can take them all. */
export const CODE_LENGTHS = { seat: 10, table: 12, group: 14, watch: 16, player: 20 };
export type CodeKind = keyof typeof CODE_LENGTHS;

/** How long a code that moves a seat, or brings a player, to another device is good for. */
export const SEAT_CODE_MINUTES = 10;

/** The last such part, since a base path may look like one. */
const IN_A_LINK = /^.*\/(?:[tg]\/|seat#|player#)([\w-]+)/is;
const DECORATION = /[\s\p{P}\p{S}\p{Default_Ignorable_Code_Point}]/gu;
const FULL_WIDTH = 0xfee0;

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

/** A sign, the letters taken for it, and the same as an East Asian keyboard types them. */
function spellingsOf(sign: string): string {
  const narrow = { 0: '0O', 1: '1IL' }[sign] ?? sign;
  const wide = [...narrow].map((one) => String.fromCharCode(one.charCodeAt(0) + FULL_WIDTH));
  return `[${narrow}${wide.join('')}]`;
}

/** Blanks a code wherever a text spells it out, in any of the ways that people type it. */
export function withoutCode(text: string, code: string): string {
  const spelled = [...code].map(spellingsOf).join(`${DECORATION.source}*`);
  return text.replace(new RegExp(spelled, 'giu'), '••••');
}

/** How long a table's owner must have been away before another host can make a code for their seat. */
export const OWNER_AWAY_MINUTES = 2;
