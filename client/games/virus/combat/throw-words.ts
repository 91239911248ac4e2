import type { Mark } from '#client/kit/grammar.ts';
import { capitalised, clauses, isolated, listed } from '#client/kit/grammar.ts';
import type { Creature } from '#shared/games/virus/board.ts';
import type { PieceKind } from '#shared/games/virus/vocabulary.ts';
import { groupName } from '../creatures/words.ts';
import type { Harm } from '../heroes/harm-words.ts';
import { harmText } from '../heroes/harm-words.ts';
import { counted, noun, phaseEnd } from '../nouns.ts';

const AIMS = {
  kill: 'to kill',
  killOne: 'to kill one',
  dodge: 'to dodge',
  dodgeAll: 'to dodge all',
  damage: 'for 1 damage',
};
export type Aim = keyof typeof AIMS;

export const throwWords = {
  ifPositive: {
    cube: 'Successes are cubes × bullets that land alone',
    bullet: 'Successes are cubes × bullets that land alone',
    clover: 'If it lands alone, you may throw the rest again',
    book: 'If it lands alone, it doubles the bullets',
    heart: 'If it lands alone, it doubles the cubes',
    shield: 'If it lands alone, your other tokens come back',
    adrenaline: 'If it lands alone, your cubes and bullets come back',
    explosive: 'If it lands alone, you flee without the flight wound',
    resolution: 'If it lands alone, you may make another token count',
  },
  toThrow: { cube: 'cubes to throw', bullet: 'bullets to throw' },
  average: <T>(mean: number, figure: Mark<T>) => [figure(mean.toFixed(1)), ' on average'],
  chance: <T>(aim: Aim, chance: number, figure: Mark<T>) => [
    figure(`${Math.round(chance * 100)}%`),
    ` ${AIMS[aim]}`,
  ],
  throwToo: (amount: number, kind: PieceKind) => `Throw ${counted(amount, kind)} too`,
  kept: (kind: PieceKind) => `Your last ${noun(kind)} is kept for the Computer`,
  keptShort: 'Kept',
  penalty: (pieces: number) => `This throw loses ${counted(pieces, 'piece')}.`,
  orFlick: 'or flick it up',
  board: 'The throw board',
  boardHint:
    'A piece counts if it lands alone on a square. Pieces that share a square cancel each other.',
  miss: 'MISS',
  cubes: 'Cubes that count',
  bullets: 'Bullets that count',
  together: (shares: readonly number[]) => `Together: ${shares.join(' + ')} − 1`,
  successes: (total: number) => capitalised(noun('success', total)),
  cancelled: (pieces: number) => `${pieces} cancel`,
  missed: (pieces: number) => `${pieces} miss`,
  lost: (pieces: number) => `${pieces} lost to penalty`,
  hearts: (factor: number) => `hearts ×${factor}`,
  books: (factor: number) => `books ×${factor}`,
  resolve: (token: PieceKind) => `Count the ${noun(token)}`,
  resolveHint: 'Resolution makes this token positive',
  reroll: 'Re-roll',
  advantage: 'Advantage',
  advantageHint: 'Flips a card of your display to mend one piece',
  major: 'Major',
  majorHint: 'Mends up to three pieces',
  allCount: 'Every cube and bullet counts already.',
  noMend: 'Not available',
  makesIt: (successes: number) => `Makes it ${successes}`,
  majorPrice: (lastTurn: number) => `Ends your game after turn ${lastTurn}.`,
};

export const outcomeWords = {
  /** Empty when nothing is killed or dodged. */
  deeds: (killed: readonly Creature[], dodged: number, targets: number, bossDamage: number) =>
    capitalised(
      clauses([
        killed.length > 0 && `kill ${groupName(killed)}`,
        dodged > 0 && `dodge ${dodged === targets ? 'all' : dodged}`,
        bossDamage > 0 && `deal ${bossDamage} to the Boss`,
      ]),
    ),
  bossDamageHint: (successes: number) =>
    `Every ${successes} successes left over take a hit point from a Boss for good, but never its last`,
  takeTheHit: 'Take the hit',
  nothingDies: 'Nothing dies',
  fleeHint: 'Spend the throw and move out, with no counter-attack',
  usesShields: (shields: number) => `Uses ${counted(shields, 'shield')}`,
  atZero: (harm: Harm, clocked: boolean) => `Stay until ${phaseEnd(clocked)}: +${harmText(harm)}`,
  kills: (heroes: readonly string[]) => `This kills ${listed(heroes.map(isolated))}.`,
  tally: <T>({ wounds, fatal }: Harm, figure: Mark<T>, unit: Mark<T>) => [
    figure(`${wounds}`),
    ' ',
    unit(fatal ? 'fatal' : noun('wound', wounds)),
  ],
  flee: (harm: Harm) => `Flee: ${harmText(harm)}`,
  fleeWhere: 'Tap the room or the empty cell to flee to.',
  stay: 'Stay after all',
  byHand: 'Split by hand',
  back: '‹ Back',
  fates: { kills: 'Kill', dodges: 'Dodge' },
  spent: (spent: number, successes: number) => `${spent} of ${successes} successes spent`,
};
