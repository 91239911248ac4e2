import { count, distinct } from '#shared/lists.ts';
import type { Hero } from '#shared/virus/board.ts';
import type { BossPower } from '#shared/virus/content/bosses.ts';
import type { Named } from '#shared/virus/facts.ts';
import { healthOf } from '#shared/virus/occupants.ts';
import type { Figure, Good, Item, RoomSymbol, Trap, WoundCause } from '#shared/virus/vocabulary.ts';

export function plural(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const LIST = new Intl.ListFormat('en-GB');

export function listed(parts: readonly string[]): string {
  return LIST.format(parts);
}

const PLURAL_ITEMS: Partial<Record<Item, string>> = {
  breach: 'breaches',
  adrenaline: 'adrenaline',
};

export function items(amount: number, item: Item): string {
  return plural(amount, item, PLURAL_ITEMS[item]);
}

export const GOOD_USES: Record<Good, string> = {
  bullet: 'Multiplies your throw',
  shield: 'Blocks 1 damage',
  heart: '+1 cube every turn',
  book: '+1 card in your display',
  explosive: 'Mines a room: 1 damage',
  clover: 'Slows a group, or re-rolls',
  adrenaline: '+7 cubes, then 1 wound',
  breach: 'Opens a wall',
  door: 'Blocks sight and smell',
  barrier: 'Holds bars on an opening',
  bar: '+2 to a barrier you hold',
};

const FIGURES: Record<Figure, { name: string; power?: string }> = {
  zombie: { name: 'zombie' },
  dog: { name: 'dog', power: 'Its group moves 1 more.' },
  tricker: { name: 'tricker' },
  blooder: { name: 'blooder' },
  desu: { name: 'Desu', power: 'Pushes its way into full rooms.' },
  mutant: { name: 'Mutant', power: 'Smells at any distance, and through doors.' },
  verduko: { name: 'Verduko', power: 'Hits the nearest hero it sees within 4 rooms for 1.' },
  executioner: { name: 'Executioner', power: 'Every hero within 4 rooms loses a cube each turn.' },
  risen: { name: 'Boss' },
};

export function creatureName({ figure, boss }: Omit<Named, 'id'>): string {
  return boss ? 'Boss' : FIGURES[figure].name;
}

export function figurePower(figure: Figure): string | undefined {
  return FIGURES[figure].power;
}

/** "a dog and 2 zombies" */
export function groupName(creatures: readonly Omit<Named, 'id'>[]): string {
  const names = creatures.map(creatureName);
  const parts = distinct(names).map((name) => {
    const amount = count(names, (other) => other === name);
    if (amount > 1) return plural(amount, name, name === 'Boss' ? 'Bosses' : undefined);
    return `${name === 'Executioner' ? 'an' : 'a'} ${name}`;
  });
  return listed(parts);
}

export const BOSS_POWERS: Record<BossPower, string> = {
  shotproof: 'Shots cannot kill it.',
  swift: 'Its group moves 1 more.',
  battering: 'It is worth 6 against doors and barriers.',
  piercing: 'Shields do not stop its damage.',
  grasping: 'Fleeing from it costs 1 more wound.',
  dazzling: 'Throws at its room lose 1 cube or bullet.',
  brooding: 'After moving, a minion joins it.',
  spitting: 'After moving, it deals 1 damage to heroes one open step away.',
  bursting: 'When it dies, it deals 1 damage to heroes in its room.',
  blastproof: 'Explosives do not hurt it.',
  corroding: 'After moving, heroes within 2 rooms lose 2 bullets.',
  herding: 'Minions in its room cost 1 more to dodge.',
  relentless: 'Its final attack deals 1 more.',
};

export const FEATURES: Record<RoomSymbol | Trap | 'exit', { name: string; use: string }> = {
  exit: { name: 'Exit', use: 'Activate it to open the way out in Start.' },
  firstAid: { name: 'First Aid', use: 'Turns a deep wound into a normal one.' },
  ammo: { name: 'Ammo', use: 'Gives 3 bullets.' },
  net: { name: 'Net', use: 'Gives 2 extra room cards.' },
  plus1: { name: '+1', use: 'Creatures that enter move 1 more.' },
  plus2: { name: '+2', use: 'Creatures that enter move 2 more.' },
  blank: { name: 'a dud', use: 'This trap does nothing.' },
  laser: { name: 'lasers', use: '1 damage on entering, and when a clock starts.' },
  gas: { name: 'gas', use: 'A face-down wound on entering, and when a clock starts.' },
  plus3: { name: 'a +3 chute', use: 'Creatures that enter move 3 more.' },
  plus4: { name: 'a +4 chute', use: 'Creatures that enter move 4 more.' },
  times2: { name: 'a nest of 2', use: 'It released its minions when it was laid.' },
  times3: { name: 'a nest of 3', use: 'It released its minions when it was laid.' },
};

export const CAUSES: Record<WoundCause, string> = {
  counterAttack: 'the counter-attack',
  finalAttack: 'the final attack',
  partingAttack: 'creatures not dodged',
  flight: 'fleeing',
  blast: 'a blast',
  laser: 'lasers',
  gas: 'gas',
  adrenaline: 'adrenaline',
  bleeding: 'bleeding',
  verduko: 'Verduko',
  bossPower: 'a Boss’s power',
  hero: 'another hero',
};

/** A price in wounds, which says so if the hero would not survive it. */
export function woundsTo(hero: Hero, wounds: number): string {
  return `${plural(wounds, 'wound')}${wounds >= healthOf(hero) ? ', fatal' : ''}`;
}
