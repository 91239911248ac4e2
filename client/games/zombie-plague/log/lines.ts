import type { Fact, FactOf } from '#shared/games/zombie-plague/facts.ts';
import { distinct } from '#shared/lists.ts';
import { isHumanId } from '../humans/ids.ts';
import type { Names } from '../nouns.ts';
import { logWords } from './words.ts';

interface Line {
  first: Fact;
  text: string;
}

const HEADINGS: readonly (Fact['type'] | undefined)[] = [
  'roundBegan',
  'turnBegan',
  'directionRolled',
  'zombiesBegan',
];

/** Its class in the style sheet. */
export function toneOf(fact: Fact): string {
  return fact.type === 'killed' && isHumanId(fact.figure) ? 'of-died' : `of-${fact.type}`;
}

/** A turn's heading with nothing under it says so itself. */
function textOf(fact: Fact, next: Fact | undefined, names: Names): string {
  const isTurn = fact.type === 'turnBegan' || fact.type === 'zombiesBegan';
  return isTurn && HEADINGS.includes(next?.type)
    ? logWords.idle(fact, names)
    : logWords.line(fact, names);
}

/** The horde's steps come by the dozen, and share a line until something else happens. */
export function linesOf(facts: readonly Fact[], names: Names): Line[] {
  const lines: Line[] = [];
  let shambling: FactOf<'moved'>[] = [];
  for (const [place, fact] of facts.entries()) {
    shambling = fact.type === 'moved' && !isHumanId(fact.figure) ? [...shambling, fact] : [];
    if (shambling.length > 1) lines.pop();
    const zombies = distinct(shambling, ({ figure }) => figure).length;
    const text = zombies > 1 ? logWords.shambling(zombies) : textOf(fact, facts[place + 1], names);
    lines.push({ first: shambling[0] ?? fact, text });
  }
  return lines;
}
