import type { Mark } from '#client/kit/grammar.ts';
import { capitalised, isolated, listed, noteList, plural } from '#client/kit/grammar.ts';
import type { Creature } from '#shared/games/virus/board.ts';
import type { Named } from '#shared/games/virus/facts.ts';
import type { Figure } from '#shared/games/virus/vocabulary.ts';
import { count, distinct } from '#shared/lists.ts';
import { BOSS_POWERS, bossName } from './boss-words.ts';

type Kind = Omit<Named, 'id'>;

const FIGURES: Record<Figure, { name: string; one: string; many: string; power?: string }> = {
  zombie: { name: 'zombie', one: 'a zombie', many: 'zombies' },
  dog: { name: 'dog', one: 'a dog', many: 'dogs', power: 'Its group moves 1 more.' },
  tricker: { name: 'tricker', one: 'a tricker', many: 'trickers' },
  blooder: { name: 'blooder', one: 'a blooder', many: 'blooders' },
  desu: { name: 'Desu', one: 'a Desu', many: 'Desus', power: 'Pushes its way into full rooms.' },
  mutant: {
    name: 'Mutant',
    one: 'a Mutant',
    many: 'Mutants',
    power: 'Smells at any distance, and through doors.',
  },
  verduko: {
    name: 'Verduko',
    one: 'a Verduko',
    many: 'Verdukos',
    power: 'Hits the nearest hero it sees within 4 rooms for 1.',
  },
  executioner: {
    name: 'Executioner',
    one: 'an Executioner',
    many: 'Executioners',
    power: 'Every hero within 4 rooms loses a cube each turn.',
  },
  risen: { name: 'Boss', one: 'a Boss', many: 'Bosses' },
};

/** A Boss is called a Boss, whichever figure stands for it. */
const figureOf = ({ figure, boss }: Kind) => FIGURES[boss ? 'risen' : figure];

/** "a dog and 2 zombies" */
export function groupName(group: readonly Kind[]): string {
  const figures = group.map(figureOf);
  const parts = distinct(figures).map((figure) => {
    const amount = count(figures, (other) => other === figure);
    return plural(amount, { one: figure.one, other: `${amount} ${figure.many}` });
  });
  return listed(parts);
}

/** What it takes to fight a creature. A Boss whose card is hidden has none. */
export interface Stats {
  kill: number;
  dodge: number;
  damage: number;
  /** Only for a Boss that has been hurt. */
  hitPoints?: { left: number; of: number };
}

function title(creature: Creature): string {
  return creature.card ? bossName(creature.card.name) : capitalised(figureOf(creature).name);
}

function power({ boss, figure, card }: Creature): string | undefined {
  return boss ? card && BOSS_POWERS[card.power] : FIGURES[figure].power;
}

function numbers(stats: Stats | undefined): string {
  if (!stats) return 'its card is hidden until contact';
  const { hitPoints, kill, dodge, damage } = stats;
  return noteList([
    hitPoints && `${hitPoints.left} of ${hitPoints.of} hit points`,
    `kill ${kill} · dodge ${dodge} · deals ${damage}`,
  ]);
}

export const creatureWords = {
  name: (creature: Kind) => figureOf(creature).name,
  title,
  power,
  numbers,
  alike: <T>(amount: number, creature: Creature, name: Mark<T>) =>
    amount > 1 ? [`${amount} × `, name(title(creature))] : [name(title(creature))],
  summary: (creature: Creature, stats: Stats | undefined) => {
    const lying = creature.lying ? ' (lying down: it leaves if it senses nothing again)' : '';
    return `${title(creature)}${lying}: ${numbers(stats)}. ${power(creature) ?? ''}`;
  },
  severalAlike: (amount: number, summary: string) => `${amount} × ${summary}`,
  ownedBy: (name: string) => `Played by ${isolated(name)}`,
  boss: 'Boss',
};
