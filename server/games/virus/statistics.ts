import type { Statistics } from '#server/table/game.ts';
import type { Command, CommandType } from '#shared/games/virus/commands.ts';
import { clueNumbered } from '#shared/games/virus/content/clues.ts';
import type { Fact } from '#shared/games/virus/facts.ts';
import { count } from '#shared/lists.ts';

/** The clues on show when the antidote appeared. One about tokens counts only if it is the only one. */
function cluesAtFinding(facts: readonly Fact[]): number | undefined {
  let shown: number[] = [];
  for (const fact of facts) {
    if (fact.type === 'clueShown') shown.push(fact.clue);
    if (fact.type === 'cluesCancelled') shown = shown.filter((one) => !fact.clues.includes(one));
    if (fact.type === 'antidoteAppeared')
      return Math.max(
        1,
        count(shown, (clue) => clueNumbered(clue).kind !== 'token'),
      );
  }
  return undefined;
}

export function statisticsOf(commands: Command[], facts: Fact[]): Statistics {
  const sent = (type: CommandType): number => count(commands, (command) => command.type === type);
  const throws = count(facts, (fact) => fact.type === 'threw' && !fact.again);
  const melee = commands.filter(({ type }) => type === 'fight' || type === 'joinFight');
  const clues = cluesAtFinding(facts);
  return {
    counts: {
      throws,
      shots: sent('shoot'),
      // A fight counts once, however many join it.
      jointThrows: melee.filter(
        ({ type }, at) => type === 'joinFight' && melee[at - 1]?.type === 'fight',
      ).length,
      gifts: sent('give'),
      doors: sent('placeDoor'),
      barriers: sent('placeBarrier'),
      breaches: count(facts, (fact) => fact.type === 'edgeWorked' && fact.work === 'breached'),
      explosives: sent('plantExplosives'),
      clovers: count(facts, ({ type }) => type === 'groupSlowed'),
    },
    shares: { noThrow: throws === 0, oneClue: clues === undefined ? undefined : clues === 1 },
  };
}
